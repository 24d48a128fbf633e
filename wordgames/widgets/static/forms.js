// A form that takes the place of a game for a moment, and the fields that both games share.

import { button, html } from "./dom.js";

export function field(label, control) {
  return html("label.field", {}, html("span", {}, label), control);
}

export function textBox(attributes = {}, tag = "input") {
  const plain = { autocomplete: "off", autocapitalize: "off", spellcheck: false };
  return html(tag, { ...plain, ...attributes });
}

/** Return a drop-down. Groups are [label, [[value, text], ...]]; the label "" means no group. */
export function dropDown(label, groups, chosen) {
  const parts = groups.flatMap(([name, choices]) => {
    const options = choices.map(([value, text]) => html("option", { value }, text));
    return name ? [html("optgroup", { label: name }, ...options)] : options;
  });
  const select = html("select", { "aria-label": label }, ...parts);
  select.value = chosen;
  return select;
}

/** Return the fields for choosing words, and a function that reads them. */
export function wordFields(menu) {
  const choice = dropDown("Words", menu.groups, menu.choice);
  const placeholder = menu.has_own ? "Leave this empty to keep the words that you typed." : "";
  const text = textBox({ rows: 4, placeholder }, "textarea");
  const own = field("Your words, one on each line", text);
  const showOwn = () => (own.hidden = choice.value !== "own");
  choice.addEventListener("change", showOwn);
  showOwn();
  return {
    fields: [field("Words", choice), own],
    read: () => ({ choice: choice.value, text: text.value }),
  };
}

/** Show a form until Python accepts it or the player cancels. Its `read` gives the details. */
export function openForm(frame, { title, fields, submit, action, read }) {
  frame.form?.close();
  const refusal = html("p.refusal", { role: "alert" });
  const buttons = [html("button.button.primary", {}, submit), button("Cancel", close)];
  const form = html("form.form", { "aria-label": title }, html("p.heading", {}, title), ...fields);
  form.append(refusal, html("div.actions", {}, ...buttons));
  let sent = false;

  function close() {
    form.remove();
    frame.form = null;
    frame.body.hidden = false;
    frame.focus();
  }
  function answer(state) {
    if (!sent || state.action !== action) return;
    refusal.textContent = state.refusal;
    if (!state.refusal) close();
    sent = false;
  }
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    sent = true;
    frame.send(action, read());
  });
  form.addEventListener("keydown", (event) => event.key === "Escape" && close());
  showForm(frame, form, { close, answer });
}

function showForm(frame, form, handlers) {
  form.style.minHeight = `${frame.body.offsetHeight}px`; // The notebook below should not jump.
  frame.form = handlers;
  frame.body.after(form);
  form.querySelector("input, select").focus({ preventScroll: true });
  frame.body.hidden = true;
}
