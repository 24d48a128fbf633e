// The fields for choosing words, and for seeing and correcting a list as it was read.

import { button, html } from "./dom.js";
import { dropDown, field, textBox } from "./forms.js";

const TYPING_PAUSE_MS = 300;
const MOST_FILE_MB = 5; // A larger message would make Jupyter drop its connection.
const COLUMNS = [["", "Work it out"], ...[..."12345678", "all"].map((name) => [name, name])];
const HOW_TO_TYPE = 'A line can be a phrase. To give a clue, write "comet - A ball of ice".';

export class WordFields {
  /** If the words in play are secret, `warning` says so, and they show only when asked for. */
  constructor(frame, warning) {
    const { menu } = frame.state;
    Object.assign(this, { frame, warning, stored: [...menu.stored] });
    this.choice = dropDown("Words", menu.groups, menu.choice);
    this.choice.addEventListener("change", () => this.onChoice());
    this.text = textBox({ rows: 6, dir: "auto", oninput: () => this.onTyping() }, "textarea");
    const label = field("Your words, one on each line", this.text);
    this.box = html("div", {}, label, html("p.help", {}, HOW_TO_TYPE));
    this.asRead = html("div.as-read", { role: "region", "aria-label": "As read", tabindex: 0 });
    this.fromSource = html("div"); // what the stored list left out. It stays while one corrects.
    this.fromBox = html("div");
    this.asRead.append(this.fromBox, this.fromSource);
    const show = button("Show the words", () => this.askForWords());
    this.reveal = html("div", {}, show, html("p.help", {}, warning ?? ""));
    const chooser = html("input", { type: "file", onchange: () => this.openFile(chooser) });
    this.file = field("Or open a text file or a spreadsheet", chooser);
    this.column = dropDown("Column", [["", COLUMNS]], "");
    this.column.addEventListener("change", () => this.sendFile());
    this.columnField = field("Column", this.column);
    this.onChoice();
  }

  /** Return the fields in two columns, so that Start is in view: these, and the game's own. */
  beside(...settings) {
    const file = html("div.pair", {}, this.file, this.columnField);
    const left = html("div", {}, field("Words", this.choice), this.reveal, this.box, file);
    return html("div.halves", {}, left, html("div", {}, this.asRead, ...settings));
  }

  read() {
    clearTimeout(this.pause);
    return { choice: this.choice.value, text: this.box.hidden ? null : this.text.value };
  }

  onChoice() {
    const choice = this.choice.value;
    const isStored = this.stored.includes(choice);
    const isSecret = isStored && Boolean(this.warning);
    clearTimeout(this.pause);
    this.reveal.hidden = !isSecret;
    this.box.hidden = choice !== "own" || isStored;
    this.file.hidden = choice !== "own";
    this.columnField.hidden = true;
    this.asRead.hidden = true;
    this.fromSource.replaceChildren();
    if (choice === "own" && !isStored) this.text.value = this.draft ?? "";
    if (isStored && !isSecret) this.askForWords();
  }

  askForWords() {
    this.asked = this.choice.value;
    this.frame.send("show_words", { choice: this.asked });
  }

  onTyping() {
    if (this.choice.value === "own") this.draft = this.text.value;
    const check = () => this.text.isConnected && this.frame.send("read", { text: this.text.value });
    clearTimeout(this.pause);
    this.pause = setTimeout(check, TYPING_PAUSE_MS);
  }

  openFile(chooser) {
    const [file] = chooser.files;
    if (!file) return;
    if (file.size > MOST_FILE_MB * 1e6) {
      const remedy = `Put it beside the notebook, and write "${file.name}" in the cell's code.`;
      this.refuse(`This file is over ${MOST_FILE_MB} MB. ${remedy}`);
      return;
    }
    const reader = new FileReader();
    reader.onload = () => {
      this.opened = { name: file.name, base64: reader.result.split(",")[1] ?? "" };
      this.column.value = "";
      this.columnField.hidden = false;
      this.sendFile();
      chooser.value = ""; // The same file can be chosen again, once it is mended.
    };
    reader.readAsDataURL(file);
  }

  sendFile() {
    this.asked = "own";
    this.fromSource.replaceChildren();
    this.frame.send("open_file", { ...this.opened, column: this.column.value || null });
  }

  /** Take in Python's answer to one of the requests above. */
  hear({ action, reply, refusal }) {
    const isList = ["show_words", "open_file"].includes(action) && this.asked === this.choice.value;
    if (!isList && (action !== "read" || this.box.hidden)) return;
    if (refusal) this.refuse(refusal);
    else if (isList) this.showList(reply);
    else this.fromBox.replaceChildren(...wordsRead(reply), ...leftOut("Left out", reply));
    this.asRead.hidden = false;
  }

  refuse(reason) {
    this.fromBox.replaceChildren(html("p.refusal", { role: "alert" }, reason));
    this.asRead.hidden = false;
  }

  showList(list) {
    const tooLong = list.text === undefined;
    const hadFocus = this.reveal.contains(document.activeElement);
    this.stored.push(this.asked);
    this.text.value = list.text ?? "";
    this.box.hidden = tooLong;
    this.reveal.hidden = true;
    this.asRead.hidden = false;
    if (hadFocus) (tooLong ? this.asRead : this.text).focus();
    const notes = [...list.notes];
    if (tooLong) notes.unshift("That is too many to correct here, so only the first ones show.");
    this.fromBox.replaceChildren(...wordsRead(list));
    this.fromSource.replaceChildren(
      ...leftOut("Left out of the list as it was given", list),
      ...notes.map((note) => html("p.note", {}, note)),
    );
  }
}

const counted = (count) => `${count.toLocaleString("en")} word${count === 1 ? "" : "s"}`;

function entryList(heading, entries) {
  const item = ([text, remark]) =>
    html("li", {}, html("bdi", {}, text), remark && html("bdi.remark", {}, ` (${remark})`));
  return [html("p", {}, html("b", {}, heading)), html("ul", {}, ...entries.map(item))];
}

function wordsRead({ count, words }) {
  return entryList(`Read as ${counted(count)}`, words);
}

function leftOut(heading, { left_out: entries }) {
  return entries.length > 0 ? entryList(heading, entries) : [];
}

/** Return the line under a game that says where to check one's own list. */
export function listSummary({ own_list: list }) {
  if (!list) return "";
  const rest = list.left_out > 0 ? `, and ${list.left_out} left out` : "";
  return `Your list has ${counted(list.count)}${rest}. See or correct it under Options.`;
}
