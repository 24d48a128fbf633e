// The view of Word Guess. It draws the state that Python sends, and holds no rules.

import { isShortcut } from "../../in_jupyter/jupyter.js";
import { button, html, onChange, setAttributes, setDisabled, spoken, withKey } from "./dom.js";
import { dropDown, field, openForm, textBox } from "./forms.js";
import { Frame, chip } from "./frame.js";
import { Keyboard } from "./keyboard.js";
import { makePicture } from "./monster.js";
import { WordFields, listSummary } from "./words.js";
import { openWorksheetForm } from "./worksheet.js";

const COMPUTER = "Computer";
const COMPUTER_PAUSE_MS = 1200;
const BLANK_MARK = "_";
const SPOILS = "That shows every answer, and gives up a round that has begun.";
const MODES = [
  ["one", "One player"],
  ["two", "Two players"],
  ["computer", "Against the computer"],
];

class GuessView {
  constructor(model) {
    const frame = (this.frame = new Frame(model, "guess", "Word Guess"));
    this.picture = makePicture();
    this.keys = new Keyboard((letter) => frame.send("guess", { letter }));
    this.hint = withKey(
      button("Hint", () => frame.send("hint"), "button.button.first"),
      "?",
    );
    this.giveUp = button("Give up", () => frame.send("give_up"));
    this.again = button("Play again", () => frame.send("again"), "button.button.primary.first");
    this.typeWord = button("", () => openSecretForm(frame));
    this.worksheet = button("Worksheet", () => openWorksheetForm(frame, SPOILS));
    this.clue = html("p.clue");
    this.mask = html("div.mask", { role: "img" });
    this.maskLine = html("p.mask-line");
    this.strikes = html("div.strikes");
    this.drawMask = onChange((...data) => drawTiles(this.mask, ...data));
    this.arrange();
    // Not a letter key, which a second Enter on Play again would press.
    frame.home = () => (frame.state.result ? this.again : frame.root);
    frame.recap = () => this.recap(frame.state);
    frame.takeKeys((event) => this.onKey(event));
    frame.onRemoval(() => clearTimeout(this.thinking));
  }

  arrange() {
    const { frame } = this;
    const actions = html("div.actions", {}, this.again, this.hint, this.giveUp, this.typeWord);
    const word = html("div.word", {}, this.clue, this.mask, this.maskLine);
    frame.bar.append(this.worksheet, button("Options", () => openGuessOptions(frame)));
    frame.body.append(
      html("div.scene", {}, this.picture.element, this.strikes),
      html("div.play", {}, word, frame.status, this.keys.element, actions),
    );
    frame.root.append(frame.messages);
  }

  onKey(event) {
    const { frame } = this;
    if (frame.form || isShortcut(event)) return;
    const onButton = event.target.matches("button:not(.wg-key), summary");
    if (event.key === "?") frame.send("hint");
    else if (event.key === "Enter" && frame.state.result && !onButton) frame.send("again");
    else if (/^\p{L}$/u.test(event.key)) frame.send("guess", { letter: event.key });
    else if (event.key.startsWith("Arrow") && event.target === frame.root) this.keys.stop.focus();
    else if (event.key !== " " || event.target !== frame.root) return;
    event.preventDefault();
  }

  draw(state) {
    const over = state.result !== "";
    const locked = over || "computer_move" in state;
    this.frame.chips.replaceChildren(...guessChips(state));
    this.picture.draw(state);
    this.clue.replaceChildren(...(state.clue ? [html("b", {}, "Clue: "), state.clue] : []));
    const dir = state.right_to_left ? "rtl" : "ltr";
    const lang = state.turkish ? "tr" : null; // This makes the capital of i show with its dot.
    for (const part of [this.mask, this.keys.element]) setAttributes(part, { dir, lang });
    this.drawMask(state.mask, state.result === "lost" ? state.answer : null);
    this.maskLine.hidden = state.mask_line === undefined;
    this.maskLine.replaceChildren("spaced(mask) gives ", html("code", {}, `"${state.mask_line}"`));
    this.strikes.replaceChildren(...strikeLines(state));
    this.keys.draw(state.keys, locked);
    this.drawButtons(state, over, locked);
    this.letComputerThink(state.computer_move);
  }

  drawButtons(state, over, locked) {
    this.again.hidden = !over;
    this.hint.hidden = over; // Give up keeps its place, so that Play again is never there.
    this.worksheet.hidden = !state.menu.own_list;
    this.frame.summary.textContent = listSummary(state.menu);
    this.typeWord.textContent = `Type a word for ${state.next_player || "a friend"}`;
    setDisabled(this.hint, locked);
    setDisabled(this.giveUp, locked);
    setDisabled(this.typeWord, state.begun && !over);
  }

  recap({ begun, result, strikes }) {
    return begun && !result ? `${this.mask.getAttribute("aria-label")}. Strikes: ${strikes}` : "";
  }

  /** The pause lets a person follow the computer's reasoning. */
  letComputerThink(move) {
    clearTimeout(this.thinking);
    if (!move) return;
    this.thinking = setTimeout(() => {
      if (this.frame.form) this.letComputerThink(move);
      else this.frame.send("computer", { move });
    }, COMPUTER_PAUSE_MS);
  }
}

function guessChips({ theme, level, score, player, streak, best_streak: best }) {
  const chips = [];
  if (theme) chips.push(chip("Theme", theme));
  if (level) chips.push(chip("Level", level));
  if (score.length < 2) chips.push(chip("Streak", streak));
  if (score.length < 2 && best > streak) chips.push(chip("Best", best));
  for (const [name, wins] of score) {
    const playing = name === player;
    chips.push(chip(name, wins, playing ? "span.chip.playing" : "span.chip"));
    if (playing) chips.at(-1).append(spoken(", playing now"));
  }
  return chips;
}

function strikeLines({ strikes, max_strikes: most, bad_guesses: bad }) {
  const count = html("p", {}, html("b", {}, `Strikes: ${strikes}`), ` of ${most}`);
  return [count, html("p", {}, "Bad Guesses: ", html("b.bad-guesses", {}, bad))];
}

/** Draw a tile a character. After a loss, the answer fills the blanks. */
function drawTiles(element, mask, answer) {
  const before = [...element.querySelectorAll("[data-mark]")].map((tile) => tile.dataset.mark);
  const words = [html("span.tiles")];
  const shown = answer?.length === mask.length ? answer : mask;
  shown.forEach((mark, index) => {
    const kind = mark !== mask[index] ? "missed" : markKind(mark);
    const text = mark === BLANK_MARK ? "" : mark;
    const tile = html(`span.tile.${kind}`, { "data-mark": mark }, text);
    tile.classList.toggle("wg-new", before[index] === BLANK_MARK && mark !== BLANK_MARK);
    words.at(-1).append(tile);
    if (mark === " ") words.push(html("span.tiles")); // A phrase wraps between its words.
  });
  const readings = shown.map((mark) => ({ [BLANK_MARK]: "blank", " ": "space" })[mark] ?? mark);
  element.setAttribute("aria-label", `The word: ${readings.join(", ")}`);
  element.style.setProperty("--tiles", Math.max(...words.map((word) => word.children.length)));
  element.replaceChildren(...words);
}

function markKind(mark) {
  if (mark === BLANK_MARK) return "blank";
  return /\p{L}/u.test(mark) ? "letter" : "sign";
}

function openSecretForm(frame) {
  // Not type="password": a browser would offer to save the word over the Jupyter password.
  const word = textBox({ class: "wg-secret" });
  const clue = textBox();
  const guesser = frame.state.next_player || "your friend";
  openForm(frame, {
    title: `Type a word for ${guesser} to guess`,
    fields: [field("Secret word (it shows as dots)", word), field("Clue (if you like)", clue)],
    submit: "Hide it",
    action: "hide_word",
    read: () => ({ word: word.value, clue: clue.value }),
  });
}

function openGuessOptions(frame) {
  const words = new WordFields(frame, SPOILS);
  const players = playerFields(frame.state.score.map(([name]) => name));
  openForm(frame, {
    title: "New game",
    fields: [words.beside(...players.fields)],
    submit: "Start",
    action: "options",
    read: () => ({ ...words.read(), players: players.read() }),
    hear: (state) => words.hear(state),
  });
}

function playerFields(names) {
  const people = names.filter((name) => name.toLowerCase() !== COMPUTER.toLowerCase());
  const chosen = names.length < 2 ? "one" : people.length < names.length ? "computer" : "two";
  // A match of three or more can only come from Python, and stays on offer.
  const modes = names.length > 2 ? [["same", names.join(", ")], ...MODES] : MODES;
  const mode = dropDown("Players", [["", modes]], names.length > 2 ? "same" : chosen);
  const boxes = [people[0] ?? "Red", people[1] ?? "Blue"].map((value) => textBox({ value }));
  const [first, second] = [field("First player", boxes[0]), field("Second player", boxes[1])];
  const showNames = () => {
    first.hidden = !["two", "computer"].includes(mode.value);
    second.hidden = mode.value !== "two";
  };
  mode.addEventListener("change", showNames);
  showNames();
  const read = () => {
    const two = boxes.map((box) => box.value);
    return { one: [], two, computer: [two[0], COMPUTER], same: names }[mode.value];
  };
  return { fields: [field("Players", mode), html("div.pair", {}, first, second)], read };
}

export default {
  render({ model, el }) {
    const view = new GuessView(model);
    return view.frame.mount(el, (state) => view.draw(state));
  },
};
