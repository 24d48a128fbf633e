// The view of a grid being built. Python runs the student's functions; this shows each step.

import { Board, capsule, stroke } from "./board.js";
import { button, html, setDisabled } from "./dom.js";
import { Frame, chip, problemBox } from "./frame.js";

const STEP_PAUSE_MS = 1800;
const VERDICT_SIGNS = { right: "✓", wrong: "✕" };

class PlacementView {
  constructor(model) {
    const frame = (this.frame = new Frame(model, "placement", "Placing words"));
    this.board = new Board("The grid so far");
    this.ghosts = html("div.ghosts", { "aria-hidden": true });
    this.calls = html("pre.calls");
    this.problems = html("div.alerts", { role: "alert" });
    this.verdicts = html("ol.verdicts", { "aria-label": "Steps" });
    this.next = button("Next", () => this.byHand("move", { by: 1 }), "button.button.primary");
    this.back = button("Back", () => this.byHand("move", { by: -1 }));
    this.restart = button("Start again", () => this.byHand("restart"));
    this.play = button("Play", () => this.setPlaying(!this.playing));
    const actions = html("div.actions", {}, this.next, this.back, this.play, this.restart);
    const side = [actions, this.verdicts, this.calls, frame.status, this.problems, frame.messages];
    this.board.field.append(this.ghosts);
    frame.body.append(this.board.element, html("div.side", {}, ...side));
    frame.onRemoval(() => clearTimeout(this.pause));
  }

  byHand(action, details) {
    this.setPlaying(false);
    this.frame.send(action, details);
  }

  setPlaying(playing) {
    clearTimeout(this.pause);
    this.playing = playing;
    this.play.textContent = playing ? "Pause" : "Play";
    if (playing) this.frame.send("move", { by: 1 });
  }

  draw(state) {
    const { step, verdicts, letters, placed } = state;
    const finished = step === verdicts.length;
    const marks = new Map(state.wrong_cells.map((cell) => [String(cell), "wrong"]));
    this.board.draw(state, marks);
    this.board.layer.replaceChildren(...tryShapes(letters, placed));
    this.ghosts.replaceChildren(...(placed ? [] : letters.map(ghost)));
    this.calls.textContent = state.calls.join("\n");
    this.problems.replaceChildren(...state.step_problems.map(problemBox));
    this.verdicts.replaceChildren(...verdicts.map(verdictItem));
    this.frame.chips.replaceChildren(chip("Step", `${step} of ${verdicts.length}`));
    this.frame.status.dataset.verdict = verdicts[step - 1] ?? "";
    for (const control of [this.next, this.play]) setDisabled(control, finished);
    for (const control of [this.back, this.restart]) setDisabled(control, step === 0);
    clearTimeout(this.pause);
    // Playing stops at a wrong step, which is the one worth reading.
    if (finished || verdicts[step - 1] === "wrong") this.setPlaying(false);
    else if (this.playing) this.pause = setTimeout(() => this.setPlaying(true), STEP_PAUSE_MS);
  }
}

function tryShapes(letters, placed) {
  if (letters.length === 0) return [];
  const cells = letters.map(({ cell }) => cell);
  return [placed ? stroke("found", cells) : capsule("tried", cells[0], cells.at(-1))];
}

/** A letter of a word that was not written. One that clashes moves aside, to show both. */
function ghost({ cell: [row, col], letter, trouble, clash }) {
  const selector = `span.ghost${trouble ? ".trouble" : ""}${clash ? ".clash" : ""}`;
  return html(selector, { style: `--row: ${row}; --col: ${col}` }, letter);
}

function verdictItem(verdict, index) {
  const attributes = { "data-verdict": verdict, "aria-label": `Step ${index + 1} ${verdict}` };
  return html("li", attributes, VERDICT_SIGNS[verdict] ?? index + 1);
}

export default {
  render({ model, el }) {
    const view = new PlacementView(model);
    return view.frame.mount(el, (state) => view.draw(state));
  },
};
