import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, useTable } from "../support/browser.js";
import { button, download, link, result } from "../support/play.js";
import {
  comply,
  isFree,
  moved,
  newGame,
  offer,
  playCard,
  playOn,
  press,
  prompt,
  RESOURCES,
  scores,
  sheet,
  tradeWithBank,
} from "../support/settlers.js";
import { readFile } from "node:fs/promises";
import { join } from "node:path";

const table = useTable();
const NO_TIMER = { "Move timer": "0" };
const CHORES = ["discard", "confirm", "bank_trade", "card"];
const size = (hand) => Object.values(hand).reduce((sum, count) => sum + count, 0);

/** Everything in the page that could tell of a hand, seen or not. */
const secretsOn = (page) =>
  page.evaluate(() => {
    const parts = document.querySelectorAll(".hand, [data-card], .picker, .purchase");
    const told = document.body.outerHTML.match(
      /draws a \w[\w ]* card|takes 1 \w+ from|\bTry \w+|from cards/g,
    );
    const lines = [...document.querySelectorAll('[data-deed="draw"], [data-deed="theft"]')];
    const open = lines
      .map((line) => line.textContent)
      .filter((text) => !/a card|a resource/.test(text));
    return [...[...parts].map((part) => part.outerHTML), ...(told ?? []), ...open];
  });

/** A trade that both of two seats can make. `hands` keeps what each held when last in sight. */
function swapFor(hands, { seat, hand }) {
  hands[seat] = hand;
  const other = hands[3 - seat];
  if (!other) return undefined;
  const get = RESOURCES.find((kind) => other[kind] > 1);
  const give = RESOURCES.find((kind) => hand[kind] && kind !== get);
  return give && get && [give, get];
}

/** The next step towards whatever has yet to be done once, and the chore that it is. */
function nextChore(page, shown, done) {
  const { hand, cards, buttons, dialog } = shown;
  const [poorest, , , , richest] = RESOURCES.toSorted((a, b) => hand[a] - hand[b]);
  if (dialog.includes("Discard")) return ["discard", () => comply(page, shown)];
  if (buttons.some((name) => name.startsWith("Trade with ")))
    return ["confirm", () => comply(page, shown)];
  if (!isFree(shown)) return ["", () => comply(page, shown)];
  if (!done.has("card") && cards.length) return ["card", () => playCard(page, cards[0])];
  if (!done.has("card") && buttons.includes("Buy a card"))
    return ["", () => press(page, "Buy a card")];
  // Hands only grow until one has been halved.
  const canSpend = done.has("discard") && hand[richest] >= 4;
  const lacking = ["wool", "grain", "ore"].find((kind) => !hand[kind]) ?? poorest;
  if (canSpend && lacking !== richest && !(done.has("bank_trade") && done.has("card"))) {
    return ["bank_trade", () => tradeWithBank(page, richest, lacking)];
  }
  return ["", () => press(page, "End turn")];
}

test("a whole game from behind the shield, with a trade, a discard and a card", async () => {
  const page = await newGame(table, { seats: ["me", "me"], fields: NO_TIMER });
  const done = new Set();
  const hands = {};
  let [seat, shields, secretsSeen] = ["", 0, 0];

  while (!CHORES.every((chore) => done.has(chore)) || seat !== "Coral") {
    const shown = await prompt(page);
    const [, covered] = /^Pass the device to (\w+)/.exec(shown.dialog) ?? [];
    if (covered) {
      assert.deepEqual(await secretsOn(page), []);
      await press(page, `Show ${covered}’s hand`);
      await page.locator(".hand").waitFor();
      [seat, shields] = [covered, shields + 1];
      continue;
    }
    const swap = swapFor(hands, shown);
    const canOffer = swap && isFree(shown) && !done.has("confirm");
    const [chore, act] = canOffer ? ["", () => offer(page, ...swap)] : nextChore(page, shown, done);
    if (chore === "card") secretsSeen = (await secretsOn(page)).length;
    await moved(page, shown, act);
    done.add(chore);
    if (chore === "discard")
      assert.match(shown.dialog, new RegExp(`Discard ${size(shown.hand) >> 1} `));
  }
  assert(shields >= 4 && secretsSeen > 2, "the search finds a hand that is open");

  // A bot takes over the second seat, and so brings the game to its end.
  await page.getByTitle("Room and seats").click();
  await page.getByLabel("Change seat 2").selectOption("level2");
  await page.keyboard.press("Escape");
  await playOn(page);
  assert(Math.max(...(await scores(page))) >= 10);

  await link(page, "Review").click();
  const path = join(table.server.folder, "game.json");
  await download(page, "Record", path);
  const record = await readFile(path, "utf8");
  for (const type of [
    "discard",
    "confirm",
    "bank_trade",
    "buy_card",
    "knight|road_building|plenty|monopoly",
  ]) {
    assert.match(record, new RegExp(`"type": ?"(${type})"`));
  }
});

test("six seats of browsers and bots finish a game, with a reconnection on the way", async () => {
  const seats = ["me", "level2", "level2", "open", "level2", "level2"];
  const plan = { seats, fields: NO_TIMER, rules: { offers: "0" } };
  const host = await newGame(table, plan, { viewport: { width: 900, height: 640 } });
  await host.getByText("large").first().waitFor();
  const guest = await table.open(new URL(host.url()).hash, PHONE);
  await button(guest, "Take a seat").click();
  const pages = [host, guest];

  // Four moves each are the opening, so the next is the host's roll or comes after it.
  await Promise.all(pages.map((page) => playOn(page, 4)));
  const before = await prompt(host);
  const held = await guest.locator(".hand").innerText();
  await table.server.kill();
  for (const page of pages) await page.locator("#offline").waitFor();
  await table.server.run();
  for (const page of pages) await page.locator("#offline").waitFor({ state: "hidden" });
  await host.getByText("away").waitFor({ state: "detached" });
  assert.deepEqual(await prompt(host), before);
  assert.equal(await guest.locator(".hand").innerText(), held);

  await Promise.all(pages.map((page) => playOn(page)));
  const points = await scores(host);
  assert.equal(points.length, 6);
  assert(Math.max(...points) >= 10);
  assert.deepEqual(await scores(guest), points);
  assert.match(await result(guest).innerText(), /wins?/);
});

test("the timer waits for the shield and an offer, and then moves without spending", async () => {
  const page = await newGame(table, { seats: ["me", "me"], fields: { "Move timer": "10" } });
  const paused = page.getByRole("timer", { name: "The timer is paused" });
  const running = page.getByRole("timer", { name: /seconds left/ });
  async function uncover() {
    await paused.waitFor();
    await press(page, /^Show .* hand$/);
    await page.locator(".hand").waitFor();
  }

  // The offer must be one that the other seat can meet, or it would be declined by itself.
  const hands = {};
  for (;;) {
    const shown = await prompt(page);
    if (shown.dialog.startsWith("Pass")) {
      await uncover();
      continue;
    }
    const swap = swapFor(hands, shown);
    if (swap && isFree(shown)) {
      await running.waitFor();
      await offer(page, ...swap);
      break;
    }
    await moved(page, shown, () => (isFree(shown) ? press(page, "End turn") : comply(page, shown)));
  }
  await uncover();
  await paused.waitFor();
  await page.getByText("The timer waits for the offer").waitFor();
  await press(page, "Decline");
  await sheet(page).getByText("is to move").waitFor();
  await uncover();
  await running.waitFor();

  const tallies = () => page.locator(".tallies").allInnerTexts();
  const before = await tallies();
  await sheet(page).getByText("is to move").waitFor();
  assert.deepEqual(await tallies(), before);
  await uncover();
  assert((await prompt(page)).buttons.includes("Roll"), "the turn has passed");
});
