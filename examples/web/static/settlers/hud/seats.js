// Each seat's points, and all else that is public about it.

import { lookOf, token } from "../../board/looks.js";
import { seatName } from "../../table/seating.js";
import { h } from "../../ui/dom.js";
import { counted, halves } from "../../ui/words.js";
import { art, goods } from "../art.js";

/** @import { Picture } from "../art.js" */
/** @import { Player } from "../types.js" */
/** @import { Situation } from "./situation.js" */

/** @type {(picture: Picture, count: number, label: string, award?: string | false) => HTMLElement} */
function tally(picture, count, label, award) {
  const title = award ? `${label}: ${award}` : label;
  const attributes = { role: "img", "aria-label": title, title, class: award ? "award" : "" };
  return h("span", attributes, art(picture), count);
}

/** @type {(situation: Situation, player: Player) => HTMLElement} */
function seatCard({ layout, frame, detail, room, nameOf }, player) {
  const { seat, points, resource_count, card_count, road_length, hand } = player;
  const knights = player.played.knight ?? 0;
  const sitter = room?.seats[seat - 1];
  const notes = [
    sitter?.kind === "person" && !sitter.online && "away",
    sitter && room.games > 1 && `${halves(sitter.points)} in the match`,
  ].filter(Boolean);
  const isLit = frame.outcome ? frame.outcome.verdicts[seat - 1] === "win" : detail.turn === seat;
  const hidden = hand?.cards.victory;
  const score = `${points} of ${layout.points_to_win} points${hidden ? `, ${hidden} from cards` : ""}`;
  return h(
    "li",
    {
      "data-seat": seat,
      "--seat": lookOf(seat).colour,
      "aria-current": isLit,
      "data-acting": frame.acting.includes(seat),
    },
    token(seat),
    h("b", { title: nameOf(seat) }, room ? seatName(room, seat) : nameOf(seat)),
    h("span", { class: "score", title: score }, points),
    h(
      "span",
      { class: "tallies" },
      tally("hand", resource_count, counted(resource_count, "resource")),
      tally("card", card_count, counted(card_count, "card")),
      tally(
        "knight",
        knights,
        `${counted(knights, "knight")} played`,
        detail.largest_army === seat && "the largest army",
      ),
      tally(
        "road",
        road_length,
        `A route of ${road_length}`,
        detail.longest_road === seat && "the longest road",
      ),
    ),
    notes.length > 0 && h("small", {}, notes.join(" · ")),
    detail.phase.type === "over" &&
      hand &&
      notes.length === 0 &&
      h("small", {}, goods(hand.resources)),
  );
}

/** @param {Situation} situation */
export const seatCards = (situation) =>
  situation.detail.players.map((player) => seatCard(situation, player));
