// How names, numbers and dates are written.

/** @type {Map<string, string>} */
const LEVELS = new Map([
  ["level1", "Easy"],
  ["level2", "Medium"],
  ["level3", "Hard"],
]);

const BOT = /^(level\d|random|greedy|difference|maze|master)(:|$)/;

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/**
 * The strength that a bot is set to, if any.
 * @param {string} bot
 */
export const eloOf = (bot) => /^\w+:elo=(\d+)$/.exec(bot)?.[1];

/** @param {string} bot A bot's name, perhaps with options after a colon. */
export function levelName(bot) {
  const [name] = bot.split(":");
  return eloOf(bot) ? `Elo +${eloOf(bot)}` : (LEVELS.get(name) ?? capitalised(name));
}

/** @param {string} bot */
export const botName = (bot) => (eloOf(bot) ? `Bot +${eloOf(bot)}` : `${levelName(bot)} bot`);

/** @param {string} name A player of a stored game, who may be a bot. */
export const playerName = (name) => (BOT.test(name) ? botName(name) : name);

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {number} points Whole or half. */
export const halves = (points) => (points === 0.5 ? "½" : String(points).replace(".5", "½"));

/** @param {number} points */
export const experience = (points) => `${Number(points.toFixed(2))} XP`;

/** @param {string[]} names */
export const listed = (names) => new Intl.ListFormat("en-GB").format(names);

/** @param {number} date */
export const day = (date) =>
  new Date(date).toLocaleDateString([], { day: "numeric", month: "short" });

/** @param {number} date */
export const when = (date) =>
  new Date(date).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
