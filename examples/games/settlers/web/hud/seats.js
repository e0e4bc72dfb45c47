// Each seat's points, and all else that is public about it.

import { counted, h, lookOf, seatName, seatNotes, token } from "../../../client.js";
import { art, goods } from "../art.js";
import { total } from "../piles.js";
import { shortName } from "./log.js";

/** @import { Picture } from "../art.js" */
/** @import { Player } from "../types.js" */
/** @import { Situation } from "./situation.js" */

/** @type {(picture: Picture, count: number, label: string, award?: string | false) => HTMLElement} */
function tally(picture, count, label, award) {
  const title = award ? `${label}: ${award}` : label;
  const attributes = { role: "img", "aria-label": title, title, class: award ? "award" : "" };
  return h("span", attributes, art(picture), count);
}

/** @type {(situation: Situation, player: Player) => import("../../../client.js").Leaf[]} */
export function seatCard({ layout, frame, detail, room, nameOf }, player) {
  const { seat, points, resource_count, card_count, road_length, hand } = player;
  const knights = player.played.knight ?? 0;
  const notes = room ? seatNotes(room, seat) : [];
  const hidden = hand?.cards.victory;
  const score = `${points} of ${layout.points_to_win} points${hidden ? `, ${hidden} from cards` : ""}`;
  const name = shortName(nameOf(seat), seat);
  const given = name === "You" ? lookOf(seat).name : room && seatName(room, seat);
  const [army, route] = [detail.largest_army === seat, detail.longest_road === seat];
  const isShown = !!frame.outcome && !!hand && total(hand.resources) > 0;
  return [
    token(seat),
    h("b", { title: nameOf(seat) }, name, given && given !== name && h("small", {}, ` ${given}`)),
    h("span", { class: "score", title: score }, points),
    h(
      "span",
      { class: "tallies" },
      tally("hand", resource_count, counted(resource_count, "resource")),
      tally("card", card_count, counted(card_count, "card")),
      tally("knight", knights, `${counted(knights, "knight")} played`, army && "the largest army"),
      tally("road", road_length, `A route of ${road_length}`, route && "the longest road"),
    ),
    notes.length > 0 && h("small", {}, notes.join(" · ")),
    isShown && h("small", {}, goods(hand.resources)),
  ];
}
