// The form that saves a game's words as a worksheet.

import { html } from "./dom.js";
import { dropDown, field, openForm, textBox } from "./forms.js";

const PAPERS = [
  ["a4", "A4"],
  ["letter", "US Letter"],
];
const LISTS = [
  ["", "The clues, if you gave any"],
  ["words", "The words"],
];

/** `warning` says what else saving does. The choices are kept for the next worksheet. */
export function openWorksheetForm(frame, warning = "") {
  const last = frame.lastWorksheet ?? { paper: "a4", copies: 1, clues: null };
  const title = textBox({ placeholder: frame.state.title ?? "", dir: "auto" });
  const paper = dropDown("Paper", [["", PAPERS]], last.paper);
  const copies = textBox({ type: "number", min: 1, required: "", value: last.copies });
  const list = dropDown("Pupils get", [["", LISTS]], last.clues === false ? "words" : "");
  const font = textBox({ value: last.font ?? "", placeholder: "Only if your script needs one" });
  const saved = html("p", { role: "status" });
  const read = () => {
    const clues = list.value === "words" ? false : null;
    const choices = { paper: paper.value, copies: Number(copies.value), clues };
    choices.font = font.value.trim() || null;
    frame.lastWorksheet = choices;
    saved.replaceChildren();
    return { ...choices, title: title.value.trim() || null };
  };
  const fields = [
    field("Title", title),
    html("div.pair", {}, field("Paper", paper), field("Different grids", copies)),
    field("Pupils get", list),
    field("Font", font),
    html("p.help", {}, `It is a word search with an answer key. ${warning}`),
    saved,
  ];
  const done = (reply) => saved.replaceChildren(...savedLine(reply));
  openForm(frame, { title: "Worksheet", fields, submit: "Save", action: "worksheet", read, done });
}

function savedLine({ name, base64 }) {
  const attributes = { download: name, href: `data:application/pdf;base64,${base64}` };
  return [`Saved as ${name}, beside this notebook. `, html("a.link", attributes, "Download it")];
}
