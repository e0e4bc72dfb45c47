import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, useTable } from "../support/browser.js";
import { liveCards, passThree, playCards } from "../support/cards.js";
import { button, joinRoom, link, result, scores, setUp } from "../support/play.js";
import { Server } from "../support/server.js";

const table = useTable(Server.of("hearts"));
const SUITS = { "♠": "S", "♥": "H", "♦": "D", "♣": "C" };

/** Every card that a text names, as the notation or the scene writes it. */
const cardsIn = (text) =>
  [...text.matchAll(/\b(10|[2-9TJQKA])([SHDC]\b|[♠♥♦♣])/g)].map(
    ([, rank, suit]) => rank.replace("10", "T") + (SUITS[suit] ?? suit),
  );

/** The same table, with every WebSocket frame that each page is sent kept in `page.received`. */
const recording = {
  async open(hash, options) {
    const page = await table.open("#/nowhere", options);
    page.received = [];
    page.on("websocket", (socket) =>
      socket.on("framereceived", ({ payload }) => page.received.push(payload)),
    );
    await page.goto(table.server.url + hash);
    await page.reload();
    return page;
  },
};

const playsIn = (text) => {
  const { type, log } = JSON.parse(text);
  return type === "view" ? log.flatMap(({ data }) => (data?.type === "play" ? [data] : [])) : [];
};

let menuBeforeAnyDeal;

/** From the room on, no frame may name a card that is neither `own` nor yet played, or hold a seed. */
function assertKeepsSecrets({ received }, own) {
  const known = new Set(own);
  const named = new Set();
  for (const text of received.slice(
    received.findIndex((text) => JSON.parse(text).type === "room"),
  )) {
    // The menu names four cards as examples of the notation.
    if (JSON.stringify(JSON.parse(text).games) === menuBeforeAnyDeal) continue;
    for (const { card } of playsIn(text)) known.add(card);
    for (const card of cardsIn(text)) named.add(card);
    assert.deepEqual(
      [...named].filter((card) => !known.has(card)),
      [],
      text,
    );
    if (JSON.parse(text).type !== "welcome") assert.doesNotMatch(text, /[0-9a-f]{64}/);
  }
  assert.equal(named.size, 52, "the search finds every card once it is played");
}

test("two browsers play Hearts to its end, and nobody is sent another's hand", async () => {
  const host = await recording.open("#/new/hearts");
  await button(host, "Start").waitFor();
  const menu = host.received.map((text) => JSON.parse(text)).find(({ type }) => type === "menu");
  menuBeforeAnyDeal = JSON.stringify(menu.games);
  await setUp(host, { seats: ["me", "level1", "open", "level1"] });
  const watcher = await joinRoom(recording, host, "Wanda", "Just watch");
  const guest = await joinRoom(recording, host, "Grace", "Take a seat", PHONE);
  const passed = await Promise.all([host, guest].map(passThree));
  await Promise.all([host, guest].map((page) => playCards(page, 3)));
  await guest.reload();
  await Promise.all([host, guest].map((page) => playCards(page)));
  await result(watcher).waitFor();

  const points = await scores(watcher);
  assert([26, 78].includes(points.reduce((sum, own) => sum + own)));
  const plays = watcher.received.flatMap(playsIn);
  const heldBy = (seat) => plays.filter((play) => play.seat === seat).map(({ card }) => card);
  assertKeepsSecrets(watcher, []);
  assertKeepsSecrets(host, [...heldBy(1), ...cardsIn(passed[0].join(" "))]);
  assertKeepsSecrets(guest, [...heldBy(3), ...cardsIn(passed[1].join(" "))]);
  assert.throws(() => assertKeepsSecrets(guest, heldBy(1)), "the check can fail");

  await link(host, "Review").click();
  await button(host, "Last move").click();
  await host.getByRole("group", { name: "Last trick, 4 cards" }).waitFor();
});

test("a hint shows three cards, which the keyboard picks", async () => {
  const page = await table.open();
  await button(page, "Play Hearts").click();
  await liveCards(page).first().waitFor();
  await page.getByText("Your turn").waitFor();
  await page.locator('[data-ply="3"]').waitFor();
  await button(page, "Hint").click();
  await page.locator("[data-hinted]").nth(2).waitFor();
  for (const key of [
    "ArrowRight",
    "Enter",
    "ArrowRight",
    "Enter",
    "Enter",
    "ArrowRight",
    "Enter",
    "ArrowRight",
    "Enter",
  ])
    await page.keyboard.press(key);
  const picked = await page
    .getByRole("button", { pressed: true, name: / of / })
    .evaluateAll((cards) => cards.map((card) => card.ariaLabel));
  assert.equal(picked.length, 3);
  await button(page, "Confirm").and(page.locator(":focus")).waitFor();
  await page.keyboard.press("Enter");
  const hand = page.getByRole("group", { name: /^You: Hand/ });
  for (const name of picked) await button(hand, name).waitFor({ state: "detached" });
});

test("on one device a shield hides each hand, and a double click does not lift it", async () => {
  const page = await table.open("#/new/hearts");
  await setUp(page, { seats: ["me", "me", "level1", "level1"] });
  await button(page, "Show Coral’s hand").click();
  await passThree(page);
  await button(page, "Show Aqua’s hand").hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await page.getByText("Legal moves").click();
  assert.deepEqual(cardsIn(await page.locator("body").evaluate((body) => body.outerHTML)), []);
  await button(page, "Show Aqua’s hand").click();
  await page
    .getByRole("group", { name: "Aqua: Hand, 13 cards" })
    .locator("[data-live]")
    .nth(12)
    .waitFor();
});
