// The row of colours to pick from.

import { hex } from "../board/colours.js";
import { tileMark } from "../board/looks.js";
import { h, svg } from "../ui/dom.js";
import { capitalised } from "../ui/words.js";

/** @import { Paint, Step } from "../net/types.js" */
/** @import { Picks } from "./picks.js" */

/**
 * @param {Paint[]} palette
 * @param {Picks} picks
 * @param {Step[]} hint
 * @param {(step: Step) => void} onPick
 */
export function swatches(palette, picks, hint, onPick) {
  const hinted = hint.find((step) => "paint" in step)?.paint;
  return palette.map((paint, index) =>
    h(
      "button",
      {
        class: index === hinted ? "swatch hinted" : "swatch",
        "--paint": hex(paint.rgb),
        "aria-label": capitalised(paint.name) + (index === hinted ? ", hint" : ""),
        // A disabled button would lose the focus at each turn.
        "aria-disabled": !picks.isLive({ paint: index }),
        "aria-pressed": picks.has({ paint: index }) || undefined,
        "data-key": `paint-${index}`,
        title: `${capitalised(paint.name)} (${index + 1})`,
        onclick: () => onPick({ paint: index }),
      },
      svg("svg", { viewBox: "-40 -40 80 80", "aria-hidden": true }, tileMark(palette, index)),
    ),
  );
}
