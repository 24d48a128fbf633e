// Choosing a word's two ends on a board: by dragging, by two clicks or taps, or with Enter.

import { isShortcut } from "../../in_jupyter/jupyter.js";
import { capsule, sameCell } from "./board.js";
import { svg } from "./dom.js";

const EIGHTH_TURN = Math.PI / 4;
const DRAG_CELLS = 0.6; // A press that moves less than this is a click, however shaky.

export class Picker {
  /** `tell` has begin(), anchored(cell), cancelled(), noLetter() and picked(start, end). */
  constructor(board, tell) {
    Object.assign(this, { board, tell, anchor: null, press: null, enabled: true });
    this.preview = svg("g");
    const listen = (name, method) => board.grid.addEventListener(name, method.bind(this));
    listen("pointerdown", this.onDown);
    listen("pointermove", this.onMove);
    listen("pointerup", this.onUp);
    listen("pointercancel", this.onCancel);
    listen("click", this.onClick);
    listen("keydown", this.onKey);
    listen("focusin", () => this.anchor && this.show(this.anchor, board.cursor));
  }

  /** Return where the pointer is, in cells: [0, 0] is the middle of the first. */
  pointOf(event) {
    const box = this.board.grid.getBoundingClientRect();
    const size = box.width / this.board.width;
    const across = this.board.mirrored ? box.right - event.clientX : event.clientX - box.left;
    return [(event.clientY - box.top) / size - 0.5, across / size - 0.5];
  }

  /** Return the cell nearest to a point that is in a straight line from start. */
  snap(start, point) {
    const [down, across] = [point[0] - start[0], point[1] - start[1]];
    const angle = Math.round(Math.atan2(down, across) / EIGHTH_TURN) * EIGHTH_TURN;
    const step = [Math.round(Math.sin(angle)), Math.round(Math.cos(angle))];
    let steps = Math.round((down * step[0] + across * step[1]) / (step[0] ** 2 + step[1] ** 2));
    const end = () => [start[0] + steps * step[0], start[1] + steps * step[1]];
    while (steps > 0 && !this.board.hasLetter(end())) steps -= 1;
    return end();
  }

  onDown(event) {
    const cell = event.target.closest(".wg-cell");
    this.byPointer = true;
    if (!this.enabled || !cell || event.button !== 0 || !event.isPrimary) return;
    if (!this.board.hasLetter(this.board.placeOf(cell))) return;
    this.press = { cell: this.board.placeOf(cell), point: this.pointOf(event), dragged: false };
    this.board.grid.setPointerCapture(event.pointerId);
    cell.focus({ preventScroll: true });
    this.show(this.anchor ?? this.press.cell, this.press.cell);
    this.tell.begin();
  }

  onMove(event) {
    const start = this.press?.cell ?? this.anchor;
    if (!start || !event.isPrimary) return;
    const point = this.pointOf(event);
    if (this.press) {
      const [row, col] = this.press.point;
      this.press.dragged ||= Math.hypot(point[0] - row, point[1] - col) > DRAG_CELLS;
      if (!this.press.dragged) return;
    }
    this.show(start, this.snap(start, point));
  }

  onUp(event) {
    if (!this.press || !event.isPrimary) return;
    const { cell, dragged } = this.press;
    const end = dragged ? this.snap(cell, this.pointOf(event)) : cell;
    this.press = null;
    if (sameCell(cell, end)) this.choose(cell);
    else this.finish(cell, end);
  }

  onCancel() {
    this.press = null;
    if (this.anchor) this.show(this.anchor, this.anchor);
    else this.clear();
  }

  /** A screen reader or voice control clicks without a pointer. */
  onClick(event) {
    const cell = event.target.closest(".wg-cell");
    const handled = this.byPointer && event.detail > 0;
    this.byPointer = false;
    if (cell && !handled) this.choose(this.board.placeOf(cell));
  }

  onKey(event) {
    if (isShortcut(event) || !["Enter", " ", "Escape"].includes(event.key)) return;
    event.preventDefault();
    if (event.key !== "Escape") {
      if (!event.repeat) this.choose(this.board.cursor);
    } else if (this.anchor) {
      this.clear();
      this.tell.cancelled();
    }
  }

  choose(cell) {
    if (!this.enabled) return;
    if (!this.board.hasLetter(cell)) {
      this.tell.noLetter();
      return;
    }
    if (this.anchor) {
      this.finish(this.anchor, cell);
      return;
    }
    this.anchor = cell;
    this.board.cellAt(cell).setAttribute("aria-selected", true);
    this.show(cell, cell);
    this.tell.anchored(cell);
  }

  finish(start, end) {
    this.clear();
    this.tell.picked(start, end);
  }

  show(start, end) {
    const [down, across] = [Math.abs(end[0] - start[0]), Math.abs(end[1] - start[1])];
    const straight = down === 0 || across === 0 || down === across;
    this.preview.replaceChildren(capsule("picking", start, straight ? end : start));
  }

  clear() {
    if (this.anchor) this.board.cellAt(this.anchor)?.removeAttribute("aria-selected");
    this.anchor = this.press = null;
    this.preview.replaceChildren();
  }
}
