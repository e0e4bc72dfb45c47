// The buttons that carry a gesture on or end it: choices such as a promotion, and confirmations.

import { token } from "../board/looks.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { capitalised } from "../ui/words.js";
import { keyOf } from "./picks.js";

/** @import { Frame, Move, Step } from "../net/types.js" */
/** @import { Picks } from "./picks.js" */

/**
 * @param {Frame} frame
 * @param {Picks} picks
 * @param {Step[]} hinted
 * @param {{ pick: (step: Step) => void, propose: (move: Move) => void, cancel: () => void }} actions
 */
export function promptButtons({ scene, acting }, picks, hinted, { pick, propose, cancel }) {
  const choices = [...picks.next.values()].flatMap(({ step }) => {
    if (!("choice" in step)) return [];
    const kind = scene.kinds?.find(({ name }) => name === step.choice);
    const isHinted = hinted.some((own) => keyOf(own) === keyOf(step));
    const attributes = {
      class: `button ${kind ? "figure" : ""} ${isHinted ? "hinted" : ""}`,
      "data-key": keyOf(step),
      onclick: () => pick(step),
    };
    return h("button", attributes, kind && token(acting[0], kind), capitalised(step.choice));
  });
  const { complete, next, isSet } = picks;
  const endings = complete.map((move) => {
    const label = complete.length > 1 ? move.text : isSet ? "Confirm" : "Stop here";
    return button(label, () => propose(move), { kind: "primary", title: move.text });
  });
  const isForced = complete.length === 1 && next.size === 0 && !isSet;
  const buttons = [...choices, ...(isForced ? [] : endings)];
  if (buttons.length && picks.picked.length)
    buttons.push(button("Cancel", cancel, { icon: "close", kind: "bare quiet" }));
  return buttons;
}
