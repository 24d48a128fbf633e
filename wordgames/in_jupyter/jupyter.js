// Sharing a page with Jupyter: which of the two gets a key, and whether Python is still there.

const CELL = ".jp-Cell";
const WAITING = "data-wg-waiting-since"; // on each widget that would take stray typing

/** Return true for the keys that stay Jupyter's inside a widget: save, and run the cell. */
export function isJupytersKey(event) {
  const saves = (event.ctrlKey || event.metaKey) && (event.key === "s" || event.code === "KeyS");
  const inTextBox = event.target.matches("input, textarea");
  return (saves && !event.altKey) || (event.key === "Enter" && event.shiftKey && !inTextBox);
}

export function isShortcut(event) {
  const held = event.ctrlKey || event.metaKey || event.altKey;
  return (held && !event.getModifierState("AltGraph")) || isJupytersKey(event);
}

/** Keep keys pressed in root from Jupyter, where "d d" deletes a cell. It lasts until signal. */
export function keepKeys(root, signal) {
  // Jupyter sees a key before root does, unless the very element in focus has this attribute.
  const mark = (event) =>
    root.contains(event.target) &&
    event.target.toggleAttribute("data-lm-suppress-shortcuts", !isJupytersKey(event));
  window.addEventListener("keydown", mark, { capture: true, signal });
  root.addEventListener("keydown", (event) => isJupytersKey(event) || event.stopPropagation());
}

/**
 * Give root the letters that someone types at it without clicking it first.
 *
 * It waits for them from when it appears or scrolls into view, until a click elsewhere or Escape
 * shows that the notebook is meant. It takes no focus before then, so Shift+Enter goes on as usual.
 */
export function catchTyping(root, signal) {
  const wait = () => root.setAttribute(WAITING, performance.now());
  const stopWaiting = () => root.removeAttribute(WAITING);
  const onKey = (event) => {
    if (root.contains(event.target)) return;
    if (event.key === "Escape" || (event.key === "Enter" && !event.shiftKey)) stopWaiting();
    if (!/^\S$/u.test(event.key) || isShortcut(event) || typedAt(event.target) !== root) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    root.focus();
    root.dispatchEvent(new KeyboardEvent("keydown", event));
  };
  const observer = new IntersectionObserver((seen) => seen.at(-1).isIntersecting && wait());
  wait();
  observer.observe(root);
  signal.addEventListener("abort", () => observer.disconnect());
  window.addEventListener("pointerdown", stopWaiting, { capture: true, signal });
  window.addEventListener("keydown", onKey, { capture: true, signal });
}

/** Return the waiting widget that a letter typed in this element is meant for, if there is one. */
function typedAt(element) {
  const cell = element.closest(CELL);
  const notebook = element.closest(".jp-Notebook");
  // Shift+Enter in the last cell leaves the cursor in a new, empty one.
  const inEmptyEditor = element.isContentEditable && element.textContent === "";
  const isMeant = (widget) => {
    const home = widget.closest(CELL);
    const justRun = home === cell || home?.nextElementSibling === cell;
    return inEmptyEditor ? justRun && home !== cell : justRun || isInView(widget, notebook);
  };
  if (!notebook || !(element === cell || element === notebook || inEmptyEditor)) return null;
  const newestFirst = (a, b) => b.getAttribute(WAITING) - a.getAttribute(WAITING);
  const meant = [...notebook.querySelectorAll(`[${WAITING}]`)].sort(newestFirst).filter(isMeant);
  return meant.find((widget) => isInView(widget, notebook)) ?? meant[0];
}

function isInView(element, notebook) {
  const [box, view] = [element.getBoundingClientRect(), notebook.getBoundingClientRect()];
  return box.height > 0 && box.bottom > view.top && box.top < view.bottom;
}

/** Return a function that sends a message to Python. onEnded is called when Python has gone. */
export function connect(model, onEnded) {
  model.on("comm_live_update", onEnded);
  model.on("comm:close", onEnded);
  return (message) => {
    try {
      model.send(message);
    } catch {
      onEnded();
    }
  };
}
