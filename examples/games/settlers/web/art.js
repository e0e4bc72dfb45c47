// Little pictures on a 32-unit square, for the page and for the canvas.

import { h, svg } from "../../client.js";
import { kindsIn, pileText, spread } from "./piles.js";

/** @import { Pile } from "./types.js" */

/** @type {(x: number, y: number, r: number) => string} */
const disc = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 10${2 * r} 0a${r} ${r} 0 10${-2 * r} 0z`;
/** @type {(x: number, y: number, side: number) => string} */
const kernel = (x, y, side) =>
  `M${x} ${y}q${side * 8} 0 ${side * 8}-8q${-side * 8} 0 ${-side * 8} 8z`;
/** @type {(x: number, y: number, height: number) => string} */
const brick = (x, y, height) => `M${x} ${y}h14v${height}h-14z`;
const OWN = "currentColor";
const SHADE = "#0004";

/** @satisfies {Record<string, [path: string, fill: string][]>} */
const PICTURES = {
  wood: [
    ["M13.5 24h5v7h-5z", "#8a5a33"],
    ["M16 1l8 10h-3.5l6 7.5h-4l6.5 7.5H3l6.5-7.5h-4l6-7.5H8z", "#4fbf67"],
    ["M16 1l8 10h-3.5l6 7.5h-4l6.5 7.5H16z", "#2b8f4c"],
  ],
  brick: [
    [brick(9, 5, 10) + brick(1, 17, 10) + brick(17, 17, 10), "#d95f36"],
    [brick(9, 5, 3.5) + brick(1, 17, 3.5) + brick(17, 17, 3.5), "#ff9d6e"],
  ],
  wool: [
    ["M9 21h3v8H9zM18 21h3v8h-3z", "#6d6575"],
    [
      disc(8, 15, 6) + disc(13, 11, 6) + disc(19, 12, 6) + disc(12, 19, 6) + disc(19, 18, 6),
      "#fff",
    ],
    ["M21 9q8-3 10 6 0 5-5 4t-5-10z", "#6d6575"],
    [disc(27, 13, 1), "#fff"],
  ],
  grain: [
    ["M15 10h2v21h-2z", "#b9801a"],
    [[15, 21, 27].map((y) => kernel(16, y, 1)).join(""), "#e9a820"],
    [[15, 21, 27].map((y) => kernel(16, y, -1)).join("") + "M16 0q6 7 0 12-6-5 0-12z", "#ffd44f"],
  ],
  ore: [
    ["M2 22l4-12 11-6 10 7 3 12-9 6H9z", "#8796b3"],
    ["M6 10l11-6 10 7-9 6z", "#d3dcee"],
    ["M18 17l9-6 3 12-9 6z", "#596683"],
  ],
  road: [
    ["M1 22L24 6l7 4v4L8 30l-7-4z", OWN],
    ["M8 26l23-16v4L8 30z", SHADE],
  ],
  settlement: [
    ["M16 4l13 12h-3v12H6V16H3z", OWN],
    ["M13 19h6v9h-6zM16 4l13 12H3z", SHADE],
  ],
  city: [
    ["M2 29V10l7-8 7 8v4h9l5 6v9z", OWN],
    ["M2 10l7-8 7 8zM16 14h9l5 6H16zM7 14h4v5H7zM20 23h5v6h-5z", SHADE],
  ],
  card: [
    ["M8 2h16q3 0 3 3v22q0 3-3 3H8q-3 0-3-3V5q0-3 3-3z", "#a68bf0"],
    ["M16 7l2.5 6.5L24 16l-5.5 2.5L16 25l-2.5-6.5L8 16l5.5-2.5z", "#fff4cf"],
  ],
  hand: [
    ["M1 8l15-4 6 22-15 4z", "#b59d6b"],
    ["M15 3l16 4-6 23-16-4z", "#f6e7c1"],
  ],
  knight: [
    ["M16 2q6 4 12 4 1 17-12 25Q3 23 4 6q6 0 12-4z", "#dbe4f3"],
    ["M16 2q6 4 12 4 1 17-12 25z", "#9eadc8"],
    ["M14 7h4v6h6v4h-6v9h-4v-9H8v-4h6z", "#c8423b"],
  ],
  victory: [["M16 1l4.5 10L31 12l-8 7.5L25.5 30 16 24.5 6.5 30 9 19.5 1 12l10.5-1z", "#ffd44f"]],
  road_building: [
    ["M11 3h10l10 26H1z", "#d9bd85"],
    ["M15 5h2v5h-2zM14.7 13h2.6v6h-2.6zM14.3 22h3.4v7h-3.4z", "#6b4a25"],
  ],
  plenty: [
    [disc(10, 13, 6), "#f0644f"],
    [disc(21, 11, 7), "#8fdc52"],
    ["M2 15h28l-5 14H7z", "#c98f45"],
    ["M2 15h28l-1.4 4H3.4z", "#efc07a"],
  ],
  monopoly: [
    ["M2 8l8 7 6-11 6 11 8-7-3 19H5z", "#ffd44f"],
    ["M4.4 23h23.2l-.6 4H5z", "#c98a1b"],
  ],
  robber: [[`${disc(16, 9, 7)}M11 14L6 30h20l-5-16z`, "#9a94b5"]],
};

/** @typedef {keyof typeof PICTURES} Picture */

/** @param {Picture} name */
export function art(name) {
  const paths = PICTURES[name].map(([d, fill]) => svg("path", { d, fill }));
  return svg("svg", { class: "glyph", viewBox: "0 0 32 32", "aria-hidden": true }, paths);
}

/** @type {(pen: CanvasRenderingContext2D, name: Picture) => void} */
export function paintArt(pen, name) {
  for (const [path, fill] of PICTURES[name]) {
    pen.fillStyle = fill;
    pen.fill(new Path2D(path));
  }
}

/** @type {(pile: Pile) => HTMLElement} A pile as pictures, with a number where there are many. */
export function goods(pile) {
  const parts = kindsIn(pile).map((kind) => {
    const count = pile[kind] ?? 0;
    return count > 3 ? [h("b", {}, count), art(kind)] : spread({ [kind]: count }).map(art);
  });
  const label = pileText(pile);
  return h("span", { class: "goods", role: "img", "aria-label": label, title: label }, parts);
}
