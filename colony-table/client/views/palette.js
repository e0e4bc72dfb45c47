// The row of colours to pick from.

import { colourOf, tileMark } from "../board/looks.js";
import { h, svg } from "../ui/dom.js";
import { capitalised } from "../ui/words.js";

/** @import { Move, Paint } from "../net/types.js" */

/**
 * @param {Paint[]} palette
 * @param {Map<number, Move>} moves By colour.
 * @param {number | undefined} hinted
 * @param {(move: Move | undefined) => void} onPick
 */
export function swatches(palette, moves, hinted, onPick) {
  return palette.map((paint, index) =>
    h(
      "button",
      {
        class: index === hinted ? "swatch hinted" : "swatch",
        "--paint": colourOf(paint),
        "aria-label": capitalised(paint.name) + (index === hinted ? ", hint" : ""),
        // A disabled button would lose the focus at each turn.
        "aria-disabled": !moves.has(index),
        "data-key": `paint-${index}`,
        title: `${capitalised(paint.name)} (${index + 1})`,
        onclick: () => onPick(moves.get(index)),
      },
      svg("svg", { viewBox: "-40 -40 80 80", "aria-hidden": true }, tileMark(palette, index)),
    ),
  );
}
