// The letter keys of Word Guess. They are one stop for Tab, and the arrows move among them.

import { button, html, onChange, setAttributes, setDisabled } from "./dom.js";

const KEYS_IN_A_ROW = 13;
const KEY_MEANINGS = { good: "in the word", bad: "not in the word", advised: "the hint" };

export class Keyboard {
  constructor(onGuess) {
    this.buttons = [];
    this.element = html("div.keys", { role: "toolbar", "aria-label": "Letters" });
    this.element.addEventListener("keydown", (event) => this.move(event));
    this.element.addEventListener("focusin", (event) => this.setStop(event.target));
    this.build = onChange((letters) => {
      this.buttons = letters.map((letter) => button(letter, () => onGuess(letter), "button.key"));
      const rows = Math.ceil(letters.length / KEYS_IN_A_ROW);
      this.element.style.setProperty("--across", Math.ceil(letters.length / rows));
      this.element.replaceChildren(...this.buttons);
      this.setStop(this.buttons[0]);
    });
  }

  draw(keys, locked) {
    this.build(keys.map(([letter]) => letter));
    keys.forEach(([letter, state], index) => {
      const description = KEY_MEANINGS[state] ?? null;
      const attributes = { "aria-label": letter, "aria-description": description };
      setAttributes(this.buttons[index], { ...attributes, "data-state": state });
      setDisabled(this.buttons[index], locked || state === "good" || state === "bad");
    });
  }

  setStop(stop) {
    this.stop = stop;
    for (const key of this.buttons) key.tabIndex = key === stop ? 0 : -1;
  }

  move(event) {
    const at = this.buttons.indexOf(this.stop);
    const across = this.buttons.filter((key) => key.offsetTop === this.buttons[0].offsetTop).length;
    const right = this.element.dir === "rtl" ? -1 : 1;
    const targets = {
      ArrowLeft: at - right,
      ArrowRight: at + right,
      ArrowUp: at - across,
      ArrowDown: at + across,
      Home: 0,
      End: this.buttons.length - 1,
    };
    if (!(event.key in targets)) return;
    event.preventDefault();
    this.buttons[targets[event.key]]?.focus();
  }
}
