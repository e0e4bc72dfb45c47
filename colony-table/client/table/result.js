// How a game ended, and the running score of a match.

import { lookOf } from "../board/looks.js";
import { button, link } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { animate, prefersStillness } from "../ui/motion.js";
import { announce } from "../ui/notices.js";
import { play } from "../ui/sound.js";
import { experience, halves, listed } from "../ui/words.js";
import { ownSeats, uniqueName } from "./seating.js";

/** @import { Outcome, Room } from "../net/types.js" */
/** @import { State } from "./session.js" */

/** @type {Record<string, string | undefined>} */
const REASONS = {
  cap: "The move limit was reached",
  resignation: "By resignation",
  forfeit: "By forfeit",
  time: "On time",
  agreement: "By agreement",
};
const CONFETTI = 48;

/** @type {(names: string[], what?: string) => string} */
function victory(names, what = "") {
  return `${listed(names)} ${names.length > 1 || names[0] === "You" ? "win" : "wins"}${what}`;
}

/** @type {(outcome: Outcome, nameOf: (seat: number) => string) => string} */
export function headline({ verdicts }, nameOf) {
  const winners = verdicts.flatMap((verdict, i) => (verdict === "win" ? [nameOf(i + 1)] : []));
  return winners.length ? victory(winners) : "A draw";
}

/** @param {Room} room */
function matchLine(room) {
  if (room.game_number < room.games)
    return `Game ${room.game_number + 1} of ${room.games} starts shortly`;
  const points = room.seats.map((seat) => seat.points);
  const leaders = points.flatMap((own, i) =>
    own === Math.max(...points) ? [uniqueName(room, i + 1)] : [],
  );
  const score = points
    .toSorted((a, b) => b - a)
    .map(halves)
    .join("–");
  return leaders.length === points.length
    ? `The match is drawn ${score}`
    : victory(leaders, ` the match ${score}`);
}

/**
 * @param {State} state
 * @param {Outcome} outcome
 * @param {() => unknown} restart
 */
export function resultPanel({ room, view }, outcome, restart) {
  const scores = view.frame.scene.panels.flatMap(({ score }) => score ?? []);
  const details = [
    REASONS[outcome.reason] ?? scores.join(" – "),
    room.games > 1 && matchLine(room),
    view.assisted && room.game === "colony" && "No experience after an undo or a hint",
  ];
  const isLast = room.game_number >= room.games;
  return h(
    "section",
    { class: "result", "aria-label": "Result" },
    h(
      "div",
      {},
      h(
        "h2",
        {},
        headline(outcome, (seat) => uniqueName(room, seat)),
        !!view.experience && h("span", { class: "badge win" }, `+${experience(view.experience)}`),
      ),
      h("p", { class: "soft" }, details.filter(Boolean).join(" · ")),
    ),
    h(
      "div",
      { class: "row" },
      isLast &&
        view.can.restart &&
        button("Play again", restart, { icon: "restart", kind: "primary" }),
      isLast && !!view.record && link("Review", `#/replay/${view.record}`, { icon: "chart" }),
    ),
  );
}

/**
 * Marks the moment that a game ends.
 * @param {Room} room
 * @param {Outcome} outcome
 */
export function celebrate(room, outcome) {
  announce(headline(outcome, (seat) => uniqueName(room, seat)));
  const own = ownSeats(room).map((seat) => outcome.verdicts[seat - 1]);
  const verdict = own.includes("win")
    ? "win"
    : own.length && !own.includes("draw")
      ? "loss"
      : "draw";
  play(verdict);
  if (verdict === "win") confetti();
}

export function confetti() {
  if (prefersStillness()) return;
  const sky = h("div", { class: "confetti" });
  document.body.append(sky);
  const flights = Array.from({ length: CONFETTI }, (_, i) => {
    const spore = sky.appendChild(h("i", { "--seat": lookOf((i % 6) + 1).colour }));
    const [angle, reach] = [2 * Math.PI * Math.random(), 15 + 35 * Math.random()];
    const end = `translate(${reach * Math.cos(angle)}vmax, ${reach * Math.sin(angle)}vmax) scale(${0.5 + Math.random()})`;
    const frames = [
      { transform: "scale(0)", opacity: 1 },
      { opacity: 1, offset: 0.7 },
      { transform: end },
    ];
    return animate(spore, frames, {
      duration: 1100 + 700 * Math.random(),
      easing: "cubic-bezier(0.1, 0.7, 0.3, 1)",
    });
  });
  void Promise.all(flights).then(() => sky.remove());
}
