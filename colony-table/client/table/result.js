// The panel and the confetti at the end of a game.

import { lookOf } from "../board/looks.js";
import { button, link } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { animate, prefersStillness } from "../ui/motion.js";
import { announce } from "../ui/notices.js";
import { play } from "../ui/sound.js";
import { experience } from "../ui/words.js";
import { matchLine, resultAt } from "./headline.js";

/** @import { Frame, Outcome, Room } from "../net/types.js" */
/** @import { State } from "./session.js" */

/** @type {Record<string, string | undefined>} */
const REASONS = {
  cap: "The move limit was reached",
  resignation: "By resignation",
  forfeit: "By forfeit",
  repetition: "By repetition",
  time: "On time",
  agreement: "By agreement",
};
const CONFETTI = 48;

/**
 * Each side's score: a team's total stands once, for all its seats.
 * @param {Frame} frame
 */
function sideScores({ scene }) {
  return scene.panels.flatMap(({ score, team_score, team }, i) =>
    team_score == null ? (score ?? []) : (team?.[0] ?? i + 1) === i + 1 ? team_score : [],
  );
}

/**
 * @param {State} state
 * @param {Outcome} outcome
 * @param {() => unknown} restart
 */
export function resultPanel({ game, room, view }, outcome, restart) {
  const scores = sideScores(view.frame);
  const quitters = (room.ended_with ?? []).filter(
    ({ resigned, owner, yours }) => resigned && owner && !yours,
  );
  const details = [
    REASONS[outcome.reason] ?? scores.join(" – "),
    ...quitters.map(({ owner }) => `${owner} resigned`),
    room.games > 1 && matchLine(room),
    view.assisted && game.pays_experience && "No experience after an undo or a hint",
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
        resultAt(room, outcome).words,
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
  const { words, verdict } = resultAt(room, outcome);
  announce(words);
  play(verdict);
  if (verdict === "win") confetti();
}

export function confetti() {
  if (prefersStillness()) return;
  const sky = h("div", { class: "confetti" });
  document.body.append(sky);
  const flights = Array.from({ length: CONFETTI }, (_, i) => {
    const spore = sky.appendChild(h("i", { "--seat": lookOf(i + 1).bright }));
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
