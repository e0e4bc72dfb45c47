// The editor's brushes, and the fields that shape its sheet.

import { choices, field, h, select, token } from "../../../client.js";
import { NOTHING } from "./draft.js";

/** @import { Child } from "../../../client.js" */
/** @import { Draft } from "./draft.js" */

/** @type {[string, string][]} */
const GRIDS = [
  ["hex", "Hexagons"],
  ["square", "Squares, 8 neighbours"],
  ["square4", "Squares, 4 neighbours"],
];
/** @type {[string, string][]} */
const WRAPS = [
  ["", "None"],
  ["x", "Left and right"],
  ["y", "Top and bottom"],
  ["both", "Both pairs"],
];
const LONGEST_SIDE = 32;
const MOST_LAYERS = 3;

/** @type {(draft: Draft, chosen: string, onChoose: (mark: string) => void) => HTMLElement} */
export function brushes({ paints = [] }, chosen, onChoose) {
  /** @type {[string, Child][]} */
  const all = [
    [".", "Cell"],
    ["#", "Hole"],
    [NOTHING, "Erase"],
  ];
  for (const { mark, name } of paints) if (mark && mark !== ".") all.push([mark, name]);
  for (const seat of [1, 2, 3, 4, 5, 6]) all.push([String(seat), token(seat)]);
  return choices("Brush", all, chosen, onChoose, "cards brushes");
}

/** @type {(draft: Draft, change: (changes: Partial<Draft>) => void) => Child} */
export function shapeFields(draft, change) {
  /** @type {(label: string, key: "columns" | "rows" | "layers", most: number) => HTMLElement} */
  function size(label, key, most) {
    const counts = Array.from(
      { length: Math.max(most, draft[key]) },
      (_, i) => /** @type {[string, string]} */ ([`${i + 1}`, `${i + 1}`]),
    );
    return field(
      label,
      select(counts, String(draft[key]), (count) => change({ [key]: Number(count) })),
    );
  }
  /** @type {HTMLInputElement} */
  const name = h("input", {
    value: draft.name,
    maxlength: 100,
    placeholder: "My board",
    onchange: () => change({ name: name.value }),
  });
  return [
    field("Name", name),
    field(
      "Grid",
      select(GRIDS, draft.grid, (grid) => change({ grid })),
    ),
    h(
      "div",
      { class: "row tight" },
      size("Columns", "columns", LONGEST_SIDE),
      size("Rows", "rows", LONGEST_SIDE),
      size("Layers", "layers", MOST_LAYERS),
    ),
    field(
      "Sides that touch",
      select(WRAPS, draft.wrap ?? "", (wrap) => change({ wrap })),
    ),
  ];
}
