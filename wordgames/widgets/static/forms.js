// A form that takes the place of a game for a moment.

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

/**
 * Show a form until Python accepts it or the player leaves it. Its `read` gives the details.
 * `hear` gets each new state. A form with `done` gets Python's reply there, and stays open.
 */
export function openForm(frame, { title, fields, submit, action, read, hear, done }) {
  frame.form?.close();
  const refusal = html("p.refusal", { role: "alert" });
  const leave = button(done ? "Close" : "Cancel", close);
  const form = html("form.form", { "aria-label": title }, html("p.heading", {}, title), ...fields);
  form.append(refusal, html("div.actions", {}, html("button.button.primary", {}, submit), leave));
  let sent = false;

  function close() {
    hideForm(frame, form);
    if (frame.state.reply) frame.send("look"); // A list of answers should not stay in the page.
  }
  function answer(state) {
    hear?.(state);
    if (!sent || state.action !== action) return;
    sent = false;
    refusal.textContent = state.refusal;
    if (state.refusal) return;
    if (done && state.reply) done(state.reply);
    else close();
  }
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (!sent) frame.send(action, read());
    sent = true;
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

function hideForm(frame, form) {
  form.remove();
  frame.form = null;
  frame.body.hidden = false;
  frame.focus();
}
