// What surrounds every game: the title bar, the status region, the student's lineup and problems.

import { catchTyping, connect, keepKeys } from "../../in_jupyter/jupyter.js";
import { button, html, onChange, spoken } from "./dom.js";

const MAX_NAMES_SHOWN = 7; // A longer list of functions is folded away.
const PATIENCE_MS = 4000;
const CONFETTI_PIECES = 36;
const QUIET_ACTIONS = ["look", "begin", "dismiss", "stars"];
const NO_ANSWER =
  "Python has not answered yet. If another cell is running, wait for it or interrupt it. " +
  "If the kernel was restarted, run this cell again.";
const ENDED =
  "Python was restarted, so this game has ended. " +
  "To play, run its cell again: click here and press Shift+Enter.";

export class Frame {
  constructor(model, name, title) {
    this.model = model;
    this.removal = new AbortController();
    this.toPython = connect(model, () => this.end());
    this.ended = false;
    this.form = null; // the open form, if there is one
    this.home = null; // A game's function that returns where play goes on.
    this.recap = null; // A game's function that says in words what a sighted player can see.
    this.chips = html("div.chips");
    this.bar = html("div.bar", {}, html("span.title", {}, title), this.chips);
    this.body = html("div.body");
    this.status = html("div.status", { role: "status" });
    this.alerts = html("div.alerts", { role: "alert" });
    this.waiting = html("div", { role: "alert" });
    this.notes = html("div.notes");
    this.lineup = html("div.lineup");
    this.summary = html("p.help");
    const messages = [this.alerts, this.waiting, this.notes, this.summary, this.lineup];
    this.messages = html("div.messages", {}, ...messages);
    // A click anywhere focuses the game, and so takes the keyboard away from Jupyter.
    const attributes = { role: "group", "aria-label": title, tabindex: -1 };
    this.root = html(`div.game.${name}`, attributes, this.bar, this.body);
    keepKeys(this.root, this.removal.signal);
    ignoreStraySecondClicks(this.root);
    this.drawProblems = onChange((problems) => this.showProblems(problems));
    this.drawLineup = onChange((lineup) => this.lineup.replaceChildren(...lineupRows(lineup)));
  }

  get state() {
    return this.model.get("state");
  }

  send(action, details = {}) {
    if (this.ended) return;
    this.patience ??= setTimeout(() => {
      this.waiting.replaceChildren(html("p.note", {}, NO_ANSWER));
    }, PATIENCE_MS);
    this.toPython({ action, ...details });
  }

  /** Call cleanup when the game leaves the page. */
  onRemoval(cleanup) {
    this.removal.signal.addEventListener("abort", cleanup);
  }

  /** Hand each key to onKey, also one that is typed before the game is clicked. */
  takeKeys(onKey) {
    this.root.addEventListener("keydown", onKey);
    catchTyping(this.root, this.removal.signal);
  }

  /** Say that Python has gone, and switch the controls off. */
  end() {
    if (this.ended) return;
    const hadFocus = this.holdsFocus();
    this.ended = true;
    clearTimeout(this.patience);
    this.form?.close();
    for (const part of this.root.children) part.inert = true;
    this.root.append(html("p.over", { role: "alert" }, ENDED));
    if (hadFocus) this.root.focus({ preventScroll: true });
  }

  /** Put the frame on the page and keep it drawn. Return the function that takes it down. */
  mount(el, drawGame) {
    const draw = () => this.draw(drawGame);
    el.classList.add("wg-host");
    el.append(this.root);
    draw();
    this.model.on("change:state", draw);
    return () => {
      this.model.off("change:state", draw);
      clearTimeout(this.patience);
      this.removal.abort();
    };
  }

  draw(drawGame) {
    const state = this.state;
    const hadFocus = this.root.contains(document.activeElement);
    clearTimeout(this.patience);
    this.patience = null;
    this.waiting.replaceChildren();
    if (state.cheer && this.root.dataset.result === "") this.celebrate();
    // The colours follow the people who play, so a round that the computer wins is a loss.
    this.root.dataset.result = state.result ? (state.cheer ? "won" : "lost") : "";
    drawGame(state);
    this.drawStatus(state);
    this.drawProblems(state.problems);
    this.notes.replaceChildren(...state.notes.map((note) => html("p.note", {}, note)));
    if (state.lineup) this.drawLineup(state.lineup);
    this.form?.answer(state);
    if (hadFocus && !this.holdsFocus()) this.focus();
  }

  /** Say the result of each move, even if it is the same as the last one. */
  drawStatus({ action, refusal, status }) {
    if (QUIET_ACTIONS.includes(action) && this.status.hasChildNodes()) return;
    this.say(...(refusal && !this.form ? [refusal] : status));
    this.status.append(spoken(this.recap?.() ?? ""));
  }

  holdsFocus() {
    const focused = document.activeElement;
    return this.root.contains(focused) && focused.getClientRects().length > 0;
  }

  focus() {
    (this.home?.() ?? this.root).focus({ preventScroll: true });
  }

  say(...lines) {
    const paragraph = (line) =>
      html(line === this.state.headline ? "p.headline" : "p", {}, line, " ");
    this.status.replaceChildren(...lines.map(paragraph));
  }

  showProblems(problems) {
    this.alerts.replaceChildren(...problems.map(problemBox));
    if (problems.length === 0) return;
    this.alerts.append(button("Dismiss", () => this.send("dismiss")));
    if (this.holdsFocus()) this.alerts.scrollIntoView({ block: "nearest" });
  }

  celebrate() {
    const pieces = Array.from({ length: CONFETTI_PIECES }, (_, index) => {
      const style = `--at: ${(index + 0.5) / CONFETTI_PIECES}; --luck: ${Math.random()}`;
      return html("i", { style });
    });
    this.root.querySelector(".wg-confetti")?.remove();
    this.root.append(html("div.confetti", { "aria-hidden": true }, ...pieces));
  }
}

/** The second half of a double click must not press a button that the first half put there. */
function ignoreStraySecondClicks(root) {
  let firstPressed;
  const onClick = (event) => {
    const pressed = event.target.closest("button");
    if (event.detail < 2) firstPressed = pressed;
    else if (pressed && pressed !== firstPressed) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  root.addEventListener("click", onClick, { capture: true });
}

export function chip(label, value, selector = "span.chip") {
  return html(selector, {}, label, " ", html("b", {}, value));
}

export function problemBox(text) {
  return html("pre.problem", {}, text);
}

function lineupRows({ groups, notes }) {
  const rows = groups.map(({ label, names }) => {
    const codes = names.flatMap((name) => [" ", html("code", {}, name)]);
    if (names.length > MAX_NAMES_SHOWN) {
      const summary = html("summary", {}, html("b", {}, `${label} (${names.length})`));
      return html("details", { "data-group": label }, summary, ...codes);
    }
    return html("p", { "data-group": label }, html("b", {}, `${label}:`), ...codes);
  });
  return [...rows, ...notes.map((note) => html("p.note", {}, note))];
}
