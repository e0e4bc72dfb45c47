// How names, numbers and dates are written.

/** @import { GameInfo, Part } from "../net/types.js" */

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/**
 * The strength that a bot is set to, if any.
 * @param {string} bot
 */
export const eloOf = (bot) => /^\w+:elo=(\d+)$/.exec(bot)?.[1];

/** @type {(game: GameInfo | undefined, bot: string) => GameInfo["bots"][number] | undefined} */
const infoOf = (game, bot) => game?.bots.find(({ name }) => name === bot.split(":")[0]);

/** @type {(game: GameInfo | undefined, bot: string) => string} The bot may have options after a colon. */
export function levelName(game, bot) {
  if (eloOf(bot)) return `Elo +${eloOf(bot)}`;
  return infoOf(game, bot)?.title ?? capitalised(bot.split(":")[0]);
}

/** @type {(game: GameInfo | undefined, bot: string) => string} */
export const botName = (game, bot) =>
  eloOf(bot) ? `Bot +${eloOf(bot)}` : `${levelName(game, bot)} bot`;

/** @type {(game: GameInfo | undefined, name: string) => string} A player of a stored game may be a bot. */
export const playerName = (game, name) => (infoOf(game, name) ? botName(game, name) : name);

/**
 * The table's words, with names for the seats in them.
 * @type {(words: { text: string, parts?: Part[] }, nameOf: (seat: number) => string) => string}
 */
export function named({ text, parts }, nameOf) {
  const words = parts?.map((part) => (typeof part === "string" ? part : nameOf(part.seat)));
  return capitalised(words?.length ? words.join("") : text);
}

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
