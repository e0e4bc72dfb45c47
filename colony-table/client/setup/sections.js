// The parts of the form for a new game.

import { token } from "../board/looks.js";
import { card, choices, field, select } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { botName, capitalised, eloOf, levelName } from "../ui/words.js";
import { withSeats } from "./plan.js";

/** @import { GameInfo } from "../net/types.js" */
/** @import { Plan } from "./plan.js" */
/** @typedef {(changes: Partial<Plan>) => void} Change */
/** @typedef {[string, string][]} Pairs */

/** @type {Pairs} */
const TEAMS = [
  ["", "No team"],
  ["A", "Team A"],
  ["B", "Team B"],
  ["C", "Team C"],
];
/** @type {Pairs} */
const SWITCH = [
  ["", "As usual"],
  ["on", "On"],
  ["off", "Off"],
];
const TIMERS = [0, 10, 30, 60, 120];
const MATCHES = [1, 2, 4, 6, 10];
const ELO_STEP = 50;

/** @type {(game: GameInfo, seat: number, bot: string, choose: (bot: string) => void) => HTMLElement} */
function strengthDial(game, seat, bot, choose) {
  const name = `Strength of seat ${seat}`;
  const above = (/** @type {string | undefined} */ elo) =>
    `${levelName(game, game.levels[0] ?? "")} + ${elo} Elo`;
  const reading = h("output", {}, above(eloOf(bot)));
  /** @type {HTMLInputElement} */
  const slider = h("input", {
    type: "range",
    min: 0,
    max: game.most_elo,
    step: ELO_STEP,
    value: eloOf(bot),
    "aria-label": name,
    "data-key": name,
    oninput: () => fill(reading, above(slider.value)),
    onchange: () => choose(bot.replace(/\d+$/, slider.value)),
  });
  return h("div", { class: "dial" }, slider, reading);
}

/** @type {(game: GameInfo, plan: Plan, change: Change, isShared: boolean) => HTMLElement} */
export function playersSection(game, plan, change, isShared) {
  const [fewest, most] = game.seats;
  const counts = Array.from(
    { length: most - fewest + 1 },
    (_, i) => /** @type {[number, number]} */ ([fewest + i, fewest + i]),
  );
  /** @type {Pairs} */
  const players = [["me", "Person on this device"]];
  if (isShared) players.push(["open", "Friend, by link"]);
  for (const { name } of game.bots) players.push([name, botName(game, name)]);
  const tunable = game.bots.find(({ options }) => options.includes("elo"));
  const mostElo = game.most_elo ?? 0;
  const tuned = `${tunable?.name}:elo=${ELO_STEP * Math.round(mostElo / 2 / ELO_STEP)}`;
  if (tunable) players.push([tuned, "Bot of a chosen strength"]);
  const hasTeams = plan.seats.length > 2 && game.rules.some(({ name }) => name === "teams");

  const rows = plan.seats.map((player, i) => {
    const named = (/** @type {string} */ name) => ({ "aria-label": name, "data-key": name });
    const teams = plan.seats.map((_, seat) => plan.teams[seat] ?? "");
    const choose = (/** @type {string} */ chosen) => change({ seats: plan.seats.with(i, chosen) });
    return h(
      "li",
      {},
      token(i + 1),
      select(players, eloOf(player) ? tuned : player, choose, named(`Seat ${i + 1}`)),
      hasTeams &&
        select(TEAMS, teams[i], (team) => change({ teams: teams.with(i, team) }), {
          class: "team",
          ...named(`Team of seat ${i + 1}`),
        }),
      !!eloOf(player) && strengthDial(game, i + 1, player, choose),
    );
  });
  return card(
    "Players",
    most > fewest &&
      choices("Number of players", counts, plan.seats.length, (count) =>
        change({ seats: withSeats(plan, count) }),
      ),
    h("ul", { class: "seat-list" }, rows),
  );
}

/** @type {(plan: Plan, change: Change) => HTMLElement} */
export function paceSection(plan, change) {
  /** @type {Pairs} */
  const timers = TIMERS.map((seconds) => [String(seconds), seconds ? `${seconds} seconds` : "Off"]);
  /** @type {Pairs} */
  const matches = MATCHES.map((games) => [
    String(games),
    games > 1 ? `Match of ${games}` : "One game",
  ]);
  return h(
    "div",
    { class: "pair" },
    field(
      "Move timer",
      select(timers, String(plan.timer), (timer) => change({ timer: Number(timer) })),
    ),
    field(
      "Length",
      select(matches, String(plan.games), (games) => change({ games: Number(games) })),
    ),
  );
}

/** @type {(game: GameInfo, plan: Plan, change: Change) => HTMLElement} */
export function rulesSection(game, plan, change) {
  /** @param {GameInfo["rules"][number]} rule */
  function control({ name, description, switch: isSwitch }) {
    const chosen = plan.rules[name] ?? "";
    const choose = (/** @type {string} */ value) =>
      change({ rules: { ...plan.rules, [name]: value } });
    /** @type {HTMLInputElement} */
    const input = h("input", {
      value: chosen,
      placeholder: "As usual",
      oninput: () => choose(input.value),
    });
    return field(name, isSwitch ? select(SWITCH, chosen, choose) : input, capitalised(description));
  }
  const rules = game.rules.filter(({ name }) => name !== "teams" && name !== "seats");
  const open = Object.values(plan.rules).some(Boolean);
  return h(
    "details",
    { open, hidden: rules.length === 0 },
    h("summary", {}, "House rules"),
    h("div", { class: "pair" }, rules.map(control)),
  );
}
