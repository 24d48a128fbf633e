// A grid of letters with its labels. Strokes are drawn behind it, in units of one cell.

import { isShortcut } from "../../in_jupyter/jupyter.js";
import { html, onChange, svg } from "./dom.js";

export const sameCell = (a, b) => a[0] === b[0] && a[1] === b[1];

const OUTSIDE = " "; // in place of a letter, where the grid has a shape
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export class Board {
  constructor(label) {
    this.cursor = [0, 0];
    this.cells = [];
    this.layer = svg("svg", { class: "wg-strokes", "aria-hidden": true });
    this.shape = svg("svg", { class: "wg-strokes wg-shape", "aria-hidden": true });
    this.grid = html("div.grid", { role: "grid", "aria-label": label });
    this.top = html("div.columns", { "aria-hidden": true });
    this.left = html("div.rows", { "aria-hidden": true });
    this.field = html("div.letters", {}, this.shape, this.layer, this.grid);
    this.board = html("div.board", {}, this.top, this.left, this.field);
    this.element = html("div.scroller", {}, this.board);
    this.build = onChange((columns, height) => this.makeCells(columns, height));
    this.drawShape = onChange((cells) => this.showShape(cells));
    this.grid.addEventListener("keydown", (event) => this.moveCursor(event));
    this.grid.addEventListener("focusin", (event) => this.setCursor(this.placeOf(event.target)));
  }

  makeCells(columns, height) {
    Object.assign(this, { columns, height, width: columns.length, cursor: [0, 0] });
    const makeCell = () => html("div.cell", { role: "gridcell", tabindex: -1 });
    this.cells = Array.from({ length: height }, () => columns.map(makeCell));
    this.grid.replaceChildren(...this.cells.map((row) => html("div.row", { role: "row" }, ...row)));
    this.top.replaceChildren(...columns.map((label) => html("span", {}, label)));
    this.left.replaceChildren(...this.cells.map((_, row) => html("span", {}, row)));
    for (const layer of [this.shape, this.layer]) {
      layer.setAttribute("viewBox", `-0.5 -0.5 ${this.width} ${height}`);
    }
    this.board.style.setProperty("--columns", this.width);
    this.board.style.setProperty("--rows", height);
    this.setCursor(this.cursor);
  }

  /** Show the letters. `marks` maps "row,col" to a word that describes that cell. */
  draw({ rows, columns, shaped, right_to_left: mirrored }, marks) {
    const names = { ".": "empty", "*": "star", [OUTSIDE]: shaped ? "outside the shape" : "missing" };
    this.mirrored = mirrored;
    this.board.dir = mirrored ? "rtl" : "ltr";
    this.build(columns, rows.length);
    rows.forEach((letters, row) =>
      letters.forEach((letter, col) => {
        const cell = this.cells[row][col];
        const mark = marks.get(`${row},${col}`) ?? "";
        const name = names[letter] ?? letter;
        const label = `${name}, row ${row}, column ${columns[col]}${mark && ", "}${mark}`;
        if (cell.getAttribute("aria-label") === label) return;
        cell.setAttribute("aria-label", label);
        cell.dataset.mark = mark;
        cell.dataset.letter = cell.textContent = letter;
      }),
    );
    const places = rows.flatMap((letters, row) => letters.map((_, col) => [row, col]));
    this.drawShape(shaped ? places.filter((place) => this.hasLetter(place)) : []);
  }

  /** Shade the cells of a shape, and start the cursor on the first of them. */
  showShape(cells) {
    const squares = cells.map(([row, col]) => `M${col - 0.4} ${row - 0.4}h.8v.8h-.8z`);
    this.shape.replaceChildren(svg("path", { d: squares.join("") }));
    this.board.classList.toggle("wg-shaped", cells.length > 0);
    if (cells.length > 0) this.setCursor(cells[0]);
  }

  hasLetter(place) {
    return (this.cellAt(place)?.dataset.letter ?? OUTSIDE) !== OUTSIDE;
  }

  /** Mark a board that is too wide to see whole. Return the function that stops watching. */
  watchOverflow() {
    const { element, board } = this;
    const observer = new ResizeObserver(() => {
      element.classList.toggle("wg-overflowing", board.offsetWidth > element.offsetWidth + 1);
    });
    observer.observe(element);
    observer.observe(board);
    return () => observer.disconnect();
  }

  cellAt([row, col]) {
    return this.cells[row]?.[col];
  }

  placeOf(cell) {
    const row = this.cells.findIndex((cells) => cells.includes(cell));
    return [row, this.cells[row].indexOf(cell)];
  }

  /** The board is one stop for Tab: the cell under the cursor. */
  setCursor(place) {
    this.cellAt(this.cursor).tabIndex = -1;
    this.cursor = place;
    this.cellAt(place).tabIndex = 0;
  }

  moveCursor(event) {
    const [row, col] = this.cursor;
    const jumps = {
      Home: [row, 0],
      End: [row, this.width - 1],
      PageUp: [0, col],
      PageDown: [this.height - 1, col],
    };
    const step = ARROWS[event.key];
    const right = this.mirrored ? -1 : 1;
    const target = step ? [row + step[0], col + step[1] * right] : jumps[event.key];
    if (!target || isShortcut(event)) return;
    event.preventDefault();
    this.cellAt(target)?.focus();
  }
}

/** Return a round-ended line through cells. */
export function stroke(name, cells) {
  const points = [cells[0], ...cells].map(([row, col]) => `${col},${row}`).join(" ");
  return svg("polyline", { class: `wg-stroke wg-${name}`, points });
}

/** Return the outline of a straight stroke from one cell to another. */
export function capsule(name, [row, col], [endRow, endCol]) {
  const radius = 0.42;
  const length = Math.hypot(endRow - row, endCol - col);
  const degrees = (Math.atan2(endRow - row, endCol - col) * 180) / Math.PI;
  const size = { x: -radius, y: -radius, width: length + 2 * radius, height: 2 * radius };
  const transform = `translate(${col} ${row}) rotate(${degrees})`;
  return svg("rect", { class: `wg-capsule wg-${name}`, ...size, rx: radius, transform });
}
