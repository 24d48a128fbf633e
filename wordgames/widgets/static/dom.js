// Small helpers for making elements. Text always goes in as text, never as HTML.

const SVG_NAMESPACE = "http://www.w3.org/2000/svg";

export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.replace(/^on/, ""), value);
    else if (value === null) element.removeAttribute(name);
    else element.setAttribute(name, value);
  }
  return element;
}

/** Return an element: html("p.note.wide", {lang: "en"}, "Hello"). Classes get our prefix. */
export function html(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = setAttributes(document.createElement(tag), attributes);
  element.classList.add(...classes.map((name) => `wg-${name}`));
  element.append(...children);
  return element;
}

export function svg(tag, attributes = {}, ...children) {
  const element = setAttributes(document.createElementNS(SVG_NAMESPACE, tag), attributes);
  element.append(...children);
  return element;
}

export function button(label, onPress, selector = "button.button") {
  const element = html(selector, { type: "button" }, label);
  element.addEventListener("click", () => isDisabled(element) || onPress());
  return element;
}

/** Name the key that does the same as a button. */
export function withKey(element, key) {
  return setAttributes(element, { "aria-keyshortcuts": key, title: `Or press ${key}` });
}

/** A truly disabled button would drop the focus, and the next key would go to Jupyter. */
export function setDisabled(element, disabled) {
  element.setAttribute("aria-disabled", disabled);
}

export function isDisabled(element) {
  return element.getAttribute("aria-disabled") === "true";
}

/** Return text that only a screen reader gets. */
export function spoken(text) {
  return html("span.spoken", {}, text);
}

/** Return a function that calls draw only when its data differs from last time. */
export function onChange(draw) {
  let last;
  return (...data) => {
    const now = JSON.stringify(data);
    if (now !== last) draw(...data);
    last = now;
  };
}
