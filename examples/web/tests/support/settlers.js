// Playing Settlers as a person does: by what the page shows.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { button, setUp, upload } from "./play.js";
import { COLONY } from "./server.js";

const POLLING = { polling: 25 };
/** The longest wait for everyone else to take a turn. */
const ROUND_MS = 120_000;

export const RESOURCES = ["wood", "brick", "wool", "grain", "ore"];
export const scores = async (page) =>
  (await page.locator(".seats .score").allInnerTexts()).map(Number);
export const sheet = (page) => page.locator(".settlers").getByRole("dialog");

/** A new player's page, in a game that they have set up. */
export async function newGame(table, plan, options) {
  const page = await table.open("#/new/settlers", options);
  await page.getByRole("radio", { name: String(plan.seats.length), exact: true }).check();
  await setUp(page, plan);
  return page;
}

/** What is on the page once it asks for a decision, or the game is over. */
export async function prompt(page) {
  const handle = await page.waitForFunction(
    () => {
      const all = (selector) => [...document.querySelectorAll(selector)];
      const isOver = all(".result").length > 0;
      if (!isOver && !all(".banner[data-mine], .shield").length) return false;
      const held = all(".hand .resource").map((card) => [card.dataset.resource, +card.textContent]);
      return {
        isOver,
        seat: all(".seats li[data-acting]")[0]?.dataset.seat,
        ply: all("[data-ply]")[0].dataset.ply,
        dialog: all(".sheet")[0]?.ariaLabel ?? "",
        buttons: all(".settlers :not(.spots) > button:enabled").map(
          (own) => own.ariaLabel ?? own.textContent,
        ),
        cards: all(".development:enabled").map((card) => card.dataset.card),
        places: all(".spots button").map((place) => place.ariaLabel),
        hand: Object.fromEntries(held),
      };
    },
    null,
    { ...POLLING, timeout: ROUND_MS },
  );
  return handle.jsonValue();
}

/**
 * Clicks the first enabled control of the game that has this label or fits this pattern, once the
 * mouse can reach it. Playwright's search by role takes several times the work in a long game.
 */
export async function press(page, label) {
  const find = (label) => {
    for (const control of document.querySelectorAll(".settlers :is(button:enabled, label)")) {
      const own = control.ariaLabel ?? control.textContent;
      if (typeof label === "string" ? own !== label : !label.test(own)) continue;
      const { x, y, width, height } = control.getBoundingClientRect();
      const point = [x + width / 2, y + height / 2];
      const found = document.elementFromPoint(...point);
      if (control.contains(found) || found?.parentElement === control.closest(".spots"))
        return point;
    }
    return false;
  };
  const point = await page.waitForFunction(find, label, POLLING);
  await page.mouse.click(...(await point.jsonValue()));
}

/** Does something that makes a move, and waits until the page shows a later position. */
export async function moved(page, { ply }, action) {
  await action();
  await page.waitForFunction(
    (ply) => document.querySelector("[data-ply]").dataset.ply !== ply,
    ply,
    POLLING,
  );
}

/** How often the hexes named in a place's label pay, with a bonus for variety. */
function worth(label) {
  const hexes = [...label.matchAll(/([a-z]+) (\d+)(?!:)/g)];
  const pips = hexes.reduce((sum, [, , number]) => sum + 6 - Math.abs(7 - number), 0);
  return pips + 2 * new Set(hexes.map(([, terrain]) => terrain)).size;
}

/** Builds, or robs, at the best place of a kind. */
export async function place(page, { places }, kind = "") {
  const fitting = places.filter((label) => label.startsWith(kind));
  const best = fitting.toSorted((a, b) => worth(b) - worth(a))[0];
  await press(page, best);
  if (best.startsWith("Robber") && (await page.locator(".victim").count())) {
    await press(page, /resources? · /);
  }
}

/** Picks resources in a dialog until it lets the pile go. */
async function pickPile(page, verb) {
  const send = page.locator(".sheet .primary");
  while (await send.isDisabled()) await press(page, new RegExp(`^${verb} \\w+$`));
  await press(page, verb);
}

export async function playCard(page, card) {
  await page.locator(`[data-card="${card}"]`).click();
  if (card === "plenty") await pickPile(page, "Take");
  else await press(page, card === "monopoly" ? "Take all grain" : "Play the card");
}

export async function tradeWithBank(page, give, get) {
  await press(page, "Trade");
  await press(page, new RegExp(`^Give \\d ${give}$`));
  await press(page, `Get 1 ${get}`);
  await press(page, "Trade with the bank");
}

export async function offer(page, give, get) {
  await press(page, "Trade");
  await press(page, "Players");
  await press(page, `Give ${give}`);
  await press(page, `Get ${get}`);
  await press(page, "Make the offer");
}

/** Whether the player is free to build, trade or end the turn. */
export const isFree = ({ buttons }) => buttons.includes("End turn");

/** Takes a step that the game insists on, agreeing to any trade. */
export function comply(page, shown) {
  if (shown.dialog.includes("Discard")) return pickPile(page, "Discard");
  // By its key, since the button goes by itself after a moment.
  if (shown.buttons.includes("Decline") && !shown.buttons.includes("Accept"))
    return page.keyboard.press("d");
  const wanted = [/^Trade with /, /^Accept$/, /^Roll$/];
  const name = wanted.flatMap((pattern) => shown.buttons.filter((name) => pattern.test(name)))[0];
  return name ? press(page, name) : place(page, shown);
}

/** Makes one move of a plain game: build what can be built, and otherwise end the turn. */
export function plainMove(page, shown) {
  if (!isFree(shown)) return comply(page, shown);
  const has = (kind) => shown.places.some((label) => label.startsWith(kind));
  const kind = ["City", "Settlement", "Road"].find(has);
  return kind ? place(page, shown, kind) : press(page, "End turn");
}

/** Moves whenever it can, until the result shows or `moves` have been made. */
export async function playOn(page, moves = Infinity) {
  for (let made = 0; made < moves; made++) {
    const shown = await prompt(page);
    if (shown.isOver) return;
    await moved(page, shown, () => plainMove(page, shown));
  }
}

/** Has six bots play on the large island, and opens their record at its last move. */
export async function openReplay(page, server) {
  const path = join(server.folder, "settlers.json");
  const players = Array(6).fill(["--player", "normal"]).flat();
  const game = ["--game", "settlers", "--seed", "7", "--record", path];
  execFileSync(COLONY, ["play", ...game, ...players], { stdio: "ignore" });
  await page.goto(`${server.url}#/history`);
  await upload(page, "Import a record", path);
  await button(page, "Last move").click();
}
