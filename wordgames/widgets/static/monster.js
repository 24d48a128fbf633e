// The strikes picture: a word-eating monster who appears one part a strike.

import { setAttributes, svg } from "./dom.js";

const path = (name, d) => svg("path", { class: `wg-${name}`, d });
const dot = (name, cx, cy, r) => svg("circle", { class: `wg-${name}`, cx, cy, r });

const BODY = "M120 62c36 0 54 28 56 66c2 38-16 58-56 58s-58-20-56-58c2-38 20-66 56-66z";
const FEET = "M92 176v18c-16 0-20 12-12 14h30v-28zM148 176v18c16 0 20 12 12 14h-30v-28z";
const ARMS =
  "M68 146c-20-4-32-18-33-38c0-11 15-12 16-1c1 11 7 17 17 19z" +
  "M172 146c20-4 32-18 33-38c0-11-15-12-16-1c-1 11-7 17-17 19z";
const HORNS =
  "M84 80c-10-12-12-28-6-42c6 14 14 22 26 28zM156 80c10-12 12-28 6-42c-6 14-14 22-26 28z";
const STAR = "M120 58l20 42l46 6l-34 32l9 46l-41-23l-41 23l9-46l-34-32l46-6z";

/** Return the parts in the order of the strikes that bring them. */
function monsterParts() {
  const spots = [dot("spot", 82, 146, 5), dot("spot", 92, 166, 3.5), dot("spot", 157, 152, 6)];
  const eyes = [102, 138].flatMap((x) => [dot("white", x, 104, 14), dot("dark", x, 107, 6)]);
  const mouth = [
    path("dark", "M92 130h56c0 20-11 32-28 32s-28-12-28-32z"),
    path("tongue", "M106 157c6-11 22-11 28 0c-8 6-20 6-28 0z"),
    path("white", "M99 130h13l-6 12zM128 130h13l-7 12z"),
  ];
  const limbs = [[path("limb", FEET)], [path("limb", ARMS)], [path("horn", HORNS)]];
  return [[path("fur", BODY), ...spots], ...limbs, eyes, mouth].map((shapes) =>
    svg("g", { class: "wg-part" }, ...shapes),
  );
}

function scenery() {
  return [
    svg("rect", { class: "wg-sky", width: 240, height: 230 }),
    dot("sun", 206, 34, 16),
    path("cloud", "M18 46a9 9 0 0 1 6-16a13 13 0 0 1 25-2a9 9 0 0 1 3 18z"),
    path("far-hill", "M0 186c40-30 70-20 110 0c50-34 90-36 130-14v58h-240z"),
    path("hill", "M0 212c70-20 170-20 240 0v18h-240z"),
    path("outline", BODY + FEET + ARMS + HORNS),
  ];
}

export function makePicture() {
  const parts = monsterParts();
  const [body, feet, arms, horns, eyes, mouth] = parts;
  const monster = svg("g", { class: "wg-monster" }, feet, arms, horns, body, eyes, mouth);
  const smile = path("smile", "M107 134c7 9 19 9 26 0");
  const face = [dot("dark", 108, 118, 4), dot("dark", 132, 118, 4), smile];
  const prize = svg("g", { class: "wg-prize" }, path("gold", STAR), ...face);
  const attributes = { class: "wg-picture", viewBox: "0 0 240 230", role: "img" };
  const element = svg("svg", attributes, ...scenery(), monster, prize);

  function draw({ strikes, max_strikes: most, cheer }) {
    parts.forEach((part, index) => part.classList.toggle("wg-shown", index < strikes));
    const growing = `The word-eating monster has ${Math.min(strikes, most)} of its ${most} parts.`;
    setAttributes(element, { "aria-label": cheer ? "A gold star." : growing });
  }
  return { element, draw };
}
