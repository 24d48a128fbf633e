// The view of Word Search. It draws the state that Python sends, and holds no rules.

import { isShortcut } from "../../in_jupyter/jupyter.js";
import { Board, capsule, stroke } from "./board.js";
import { button, html, onChange, setDisabled, spoken, svg, withKey } from "./dom.js";
import { dropDown, field, openForm, textBox } from "./forms.js";
import { Frame, chip } from "./frame.js";
import { Picker } from "./picking.js";
import { WordFields, listSummary } from "./words.js";
import { openWorksheetForm } from "./worksheet.js";

const TICK_MS = 250;
const GOLDEN_ANGLE = 137.5; // Hues this far apart never repeat, and neighbours differ most.
const SIDES = [["", "To suit the words"], ...[10, 15, 20].map((n) => [n, `${n} × ${n}`])];
const DIRECTION_SETS = [
  ["classic", "Across, down and diagonal"],
  ["all", "All eight, backwards too"],
];

class SearchView {
  constructor(model) {
    const frame = (this.frame = new Frame(model, "search", "Word Search"));
    this.board = new Board("Letters. Press Enter on each end of a word.");
    this.picker = new Picker(this.board, this.pickerEvents());
    this.hint = withKey(
      button("Hint", () => frame.send("hint"), "button.button.first"),
      "?",
    );
    this.stars = withKey(
      button("Show stars", () => frame.send("stars")),
      "*",
    );
    this.giveUp = button("Give up", () => frame.send("give_up"));
    this.again = button("Play again", () => frame.send("again"), "button.button.primary.first");
    this.list = html("ul.words", { "aria-label": "Words to find", tabindex: 0 });
    this.instructions = html("p.help.instructions");
    this.progress = html("div.progress", { "aria-hidden": true });
    this.timer = html("b", { role: "timer" });
    this.found = svg("g");
    this.hints = svg("g");
    this.drawStrokes = onChange((words) => this.found.replaceChildren(...wordStrokes(words)));
    this.startAfresh = onChange(() => this.picker.clear());
    this.arrange();
    frame.home = () => (frame.state.result ? this.again : this.board.cellAt(this.board.cursor));
    frame.takeKeys((event) => this.onKey(event));
    const ticking = setInterval(() => this.tick(), TICK_MS);
    frame.onRemoval(() => clearInterval(ticking));
    frame.onRemoval(this.board.watchOverflow());
  }

  arrange() {
    const { frame } = this;
    const actions = html("div.actions", {}, this.again, this.hint, this.stars, this.giveUp);
    const side = [frame.status, this.progress, this.list, actions, frame.messages];
    this.board.element.append(this.instructions);
    this.board.layer.append(this.hints, this.found, this.picker.preview);
    frame.bar.append(button("Worksheet", () => openWorksheetForm(frame)));
    frame.bar.append(button("Options", () => openSearchOptions(frame)));
    frame.body.append(this.board.element, html("div.side", {}, ...side));
  }

  pickerEvents() {
    const { frame } = this;
    const begin = () => frame.state.running || frame.state.result || frame.send("begin");
    return {
      begin,
      anchored: ([row, col]) => {
        begin();
        frame.say(`One end is ${frame.state.rows[row][col]}. Now choose the other end.`);
      },
      cancelled: () => frame.say("Cancelled. Choose one end of a word."),
      noLetter: () => frame.say("There is no letter here. Choose one that is in the shape."),
      picked: (start, end) => frame.send("select", { start, end }),
    };
  }

  onKey(event) {
    if (this.frame.form || isShortcut(event)) return;
    if (event.key === "?") this.frame.send("hint");
    else if (event.key === "*") this.frame.send("stars");
    else if (event.key.startsWith("Arrow") && event.target === this.frame.root) this.frame.focus();
    else return;
    event.preventDefault();
  }

  draw(state) {
    const over = state.result !== "";
    this.startAfresh(state.game, over);
    this.picker.enabled = !over;
    this.board.draw({ ...state, rows: shownRows(state) }, cellMarks(state));
    this.board.element.classList.toggle("wg-starred", "stars" in state);
    this.drawStrokes(state.words);
    this.hints.replaceChildren(...hintShapes(state));
    this.drawSide(state, over);
    const chips = [chip("", state.count), html("span.chip", {}, "Time ", this.timer)];
    this.frame.chips.replaceChildren(...(state.title ? [chip("", state.title)] : []), ...chips);
    this.heardAt = performance.now();
    this.tick();
  }

  drawSide(state, over) {
    const items = state.words.map((word, index) => wordItem(word, index, state.by_clues));
    this.instructions.textContent = state.instructions;
    this.list.classList.toggle("wg-clues", state.by_clues);
    this.list.replaceChildren(...items);
    const found = state.words.filter((word) => word.state === "found").length;
    this.progress.style.setProperty("--done", found / (state.words.length || 1));
    this.again.hidden = !over;
    this.hint.hidden = over;
    setDisabled(this.giveUp, over); // It keeps its place, so that Play again is never there.
    this.stars.setAttribute("aria-pressed", "stars" in state);
    this.frame.summary.textContent = listSummary(state.menu);
  }

  tick() {
    if (this.frame.ended) return;
    const { seconds, running } = this.frame.state;
    const total = Math.floor(seconds + (running ? (performance.now() - this.heardAt) / 1000 : 0));
    const text = `${Math.floor(total / 60)}:${String(total % 60).padStart(2, "0")}`;
    if (this.timer.textContent !== text) this.timer.textContent = text;
  }
}

const hueStyle = (index) => `--hue: ${(150 + index * GOLDEN_ANGLE) % 360}`;

function shownRows({ rows, stars }) {
  const shown = rows.map((row) => [...row]);
  for (const [row, col] of stars ?? []) shown[row][col] = "*";
  return shown;
}

function cellMarks({ words, hint, message_cells: message }) {
  const marks = new Map(message.map((cell) => [String(cell), "message"]));
  for (const state of ["missed", "found"]) {
    const cells = words.filter((word) => word.state === state).flatMap((word) => word.cells);
    for (const cell of cells) marks.set(String(cell), state);
  }
  if (hint?.col !== undefined) marks.set(`${hint.row},${hint.col}`, "hint");
  return marks;
}

function wordStrokes(words) {
  return words.flatMap(({ state, cells }, index) => {
    if (cells.length === 0) return [];
    if (state === "missed") return [capsule("missed", cells[0], cells.at(-1))];
    const line = stroke("found", cells);
    line.setAttribute("style", hueStyle(index));
    return [line];
  });
}

function hintShapes({ hint, columns }) {
  if (!hint) return [];
  const { row, col, direction } = hint;
  if (col === undefined) return [capsule("hinted", [row, 0], [row, columns.length - 1])];
  const [down, across] = direction ?? [0, 0];
  return [capsule("hinted", [row, col], [row + down, col + across])];
}

function wordItem({ text, answer, tooltip, state }, index, numbered) {
  const prompt = html("bdi", { title: tooltip || null }, text);
  const line = html("span", {}, numbered ? `${index + 1}. ` : "", prompt);
  if (answer) line.append(" ", html("bdi.answer", {}, answer));
  const item = html("li", { "data-state": state, style: hueStyle(index) }, line);
  if (state) item.append(spoken(`, ${state}`));
  return item;
}

function openSearchOptions(frame) {
  const { settings, by_clues: byClues } = frame.state;
  const words = new WordFields(frame, byClues ? "That shows the answers to the clues." : null);
  const size = dropDown("Size", [["", SIDES]], settings.side ?? "");
  const ways = dropDown("Directions", [["", DIRECTION_SETS]], settings.directions);
  const shapes = settings.shapes.map((name) => [name, name[0].toUpperCase() + name.slice(1)]);
  const shape = dropDown("Shape", [["", shapes]], settings.shape);
  const message = messageFields(settings.has_message);
  const grid = html("div.pair", {}, field("Size", size), field("Shape", shape));
  const chosen = () => ({ side: Number(size.value), directions: ways.value, shape: shape.value });
  openForm(frame, {
    title: "New game",
    fields: [words.beside(grid, field("Directions", ways), ...message.fields)],
    submit: "Start",
    action: "options",
    read: () => ({ ...words.read(), ...chosen(), message: message.read() }),
    hear: (state) => words.hear(state),
  });
}

/** The present message is a secret, so its box starts empty. */
function messageFields(hasMessage) {
  const wanted = html("input", { type: "checkbox" });
  const placeholder = hasMessage ? "Leave this empty to keep the message" : "";
  const text = textBox({ placeholder, dir: "auto" });
  const box = field("Message", text);
  const showBox = () => (box.hidden = !wanted.checked);
  wanted.checked = hasMessage;
  wanted.addEventListener("change", showBox);
  showBox();
  return {
    fields: [html("label.check", {}, wanted, "Hide a message in the leftover letters"), box],
    read: () => (wanted.checked ? text.value.trim() || null : ""),
  };
}

export default {
  render({ model, el }) {
    const view = new SearchView(model);
    // After a page reload, the time in the state is that of the last move.
    if (view.frame.state.running) view.frame.send("look");
    return view.frame.mount(el, (state) => view.draw(state));
  },
};
