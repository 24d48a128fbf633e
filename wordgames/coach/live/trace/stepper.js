// Steps through a recorded call. keepKeys and isShortcut come from in_jupyter/jupyter.js.

const PAGE = `
  <p class="wg-title"></p>
  <div class="wg-controls">
    <button data-key="Home">First</button>
    <button data-key="ArrowLeft">Back</button>
    <button data-key="ArrowRight" class="wg-main">Next</button>
    <button data-key="End">Last</button>
    <input type="range" min="1" aria-label="Step">
    <span class="wg-count" aria-hidden="true"></span>
  </div>
  <p class="wg-now" aria-hidden="true"></p>
  <p class="wg-spoken" role="status"></p>
  <div class="wg-panes">
    <div><p class="wg-place"></p><div class="wg-code" role="group" aria-label="Code" tabindex="0"></div></div>
    <div><p class="wg-label">Variables</p>
      <div class="wg-values" role="group" aria-label="Variables" tabindex="0"><table><tbody></tbody></table></div>
    </div>
  </div>
  <div class="wg-screen"><p class="wg-label">Printed so far</p>
    <pre role="group" aria-label="Printed so far" tabindex="0"></pre>
  </div>`;
const MOVES = { ArrowLeft: -1, ArrowRight: 1, PageUp: -10, PageDown: 10, Home: -Infinity, End: Infinity };

function drawCode(box, { first, lines }, step, lineBefore) {
  const rows = lines.map((text, offset) => {
    const row = document.createElement("div");
    const number = first + offset;
    const tag = number === step.line ? { line: "next", return: "returns", error: "error" }[step.event] : "";
    row.className = tag ? `wg-${tag}` : number === lineBefore ? "wg-ran" : "";
    if (tag) row.setAttribute("aria-current", "step");
    for (const part of [tag || (number === lineBefore ? "just ran" : ""), number, text]) {
      row.appendChild(document.createElement("span")).textContent = part;
    }
    return row;
  });
  box.replaceChildren(...rows);
  // scrollIntoView would move the whole notebook too.
  const current = rows[step.line - first];
  if (current) box.scrollTop = current.offsetTop - box.clientHeight / 2;
}

/** Return what a screen reader says about a step. */
function spoken(step, before, printed) {
  const moved = step.call === before?.call ? "" : step.place;
  const parts = [step.remark, moved, ...step.news, printed && `Printed: ${printed}`, step.now];
  return parts.filter(Boolean).join(". ");
}

function draw(root, state, at) {
  const find = (selector) => root.querySelector(selector);
  const { steps } = state;
  const [step, before] = [steps[at], steps[at - 1]];
  const screen = (end = 0) => [...state.screen].slice(0, end).join(""); // Python counts code points.
  const sameCall = steps.slice(0, at).findLast((each) => each.call === step.call);
  const count = `Step ${at + 1} of ${steps.length}`;
  find("input").value = at + 1;
  find("input").setAttribute("aria-valuetext", count);
  find(".wg-count").textContent = count;
  find(".wg-now").textContent = [step.remark, step.now].filter(Boolean).join(" ");
  const printed = screen(step.printed);
  find(".wg-spoken").textContent = `${count}. ${spoken(step, before, printed.slice(screen(before?.printed).length))}`;
  find(".wg-place").textContent = step.place;
  drawCode(find(".wg-code"), state.listings[step.listing], step, sameCall?.line);
  find(".wg-values tbody").innerHTML = step.rows.map((row) => state.rows[row]).join(""); // Python escaped them.
  find("pre").textContent = printed;
  find("pre").scrollTop = find("pre").scrollHeight;
  for (const button of root.querySelectorAll("button")) {
    // A disabled button would lose the keyboard's focus.
    button.setAttribute("aria-disabled", at === (MOVES[button.dataset.key] < 0 ? 0 : steps.length - 1));
  }
}

function render({ model, el }) {
  const state = model.get("state");
  const root = el.appendChild(document.createElement("div"));
  Object.assign(root, { className: "wg-trace", tabIndex: -1, innerHTML: PAGE, role: "group" });
  root.setAttribute("aria-label", `Steps of ${state.title}`);
  root.querySelector(".wg-title").textContent = state.title;
  root.querySelector(".wg-screen").hidden = !state.screen;
  const slider = Object.assign(root.querySelector("input"), { max: state.steps.length });
  const goTo = (at) => draw(root, state, Math.max(0, Math.min(state.steps.length - 1, at)));
  const move = (key) => goTo(slider.value - 1 + MOVES[key]);
  slider.addEventListener("input", () => goTo(slider.value - 1));
  root.addEventListener("click", ({ target }) => target.dataset.key && move(target.dataset.key));
  root.addEventListener("keydown", (event) => {
    // In a pane that is too wide for its box, the arrow keys are needed to scroll it.
    const scrolls = event.target.scrollWidth > event.target.clientWidth && event.target.tabIndex === 0;
    if (!(event.key in MOVES) || isShortcut(event) || scrolls) return;
    event.preventDefault();
    move(event.key);
  });
  const closed = new AbortController();
  keepKeys(root, closed.signal);
  goTo(0);
  return () => closed.abort();
}

export default { render };
