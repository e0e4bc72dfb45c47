// Settlers on small screens, and what it tells its players.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, useTable } from "../support/browser.js";
import { agree, button, result } from "../support/play.js";
import { staged } from "../support/settlers-stage.js";
import {
  comply,
  isFree,
  moved,
  newGame,
  offer,
  playOn,
  press,
  prompt,
  RESOURCES,
} from "../support/settlers.js";

const table = useTable();
const NO_TIMER = { "Move timer": "0" };
const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

for (const [width, height] of [
  [667, 375],
  [844, 390],
  [320, 568],
]) {
  test(`the island and the buttons are all on a screen of ${width} by ${height}`, async () => {
    const plan = { seats: ["me", "level1", "level1", "level1"], fields: NO_TIMER };
    const page = await newGame(table, plan, { ...PHONE, viewport: { width, height } });
    assert((await prompt(page)).places.length > 20);
    const outside = await page
      .locator(".spots button, .dock button, .seats li")
      .evaluateAll((all) =>
        all
          .filter((part) => {
            const { left, top, right, bottom } = part.getBoundingClientRect();
            return (
              left < 0 ||
              top < 0 ||
              right > innerWidth ||
              bottom > innerHeight ||
              part.scrollWidth > part.offsetWidth + 4
            );
          })
          .map((part) => part.ariaLabel ?? part.textContent),
      );
    assert.deepEqual(outside, []);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
  });
}

test("on a phone, the button that builds keeps clear of the one that ends the turn", async () => {
  const page = await staged(
    table,
    { moves: [{ type: "road", edge: 30 }, { type: "end_turn" }] },
    PHONE,
  );
  await page.getByRole("button", { name: /^Road by/ }).tap();
  const build = await button(page, "Build the road here").boundingBox();
  for (const name of ["End turn", "Trade"])
    assert(!overlap(build, await button(page, name).boundingBox()), name);
});

test("two victims of one name go by their colours", async () => {
  const moves = [2, 3].map((victim) => ({ type: "robber", hex: 4, victim }));
  const names = ["You", "Easy bot (Aqua)", "Easy bot (Gold)", "Easy bot (Violet)"];
  const page = await staged(table, { moves, names, detail: { phase: { type: "robber" } } }, PHONE);
  await page.getByRole("button", { name: /^Robber to/ }).click();
  assert.deepEqual(await page.locator(".victim bdi").allInnerTexts(), ["Aqua", "Gold"]);
});

test("on one device the log outlasts the shield and tells of a declined offer", async () => {
  const page = await newGame(table, { seats: ["me", "me"], fields: NO_TIMER });
  const log = page.getByRole("list", { name: "Moves" });
  // Well past the entries that the table sends again at each shield.
  let shown = await prompt(page);
  for (
    ;
    Number(shown.ply) < 70 || !isFree(shown) || !RESOURCES.some((kind) => shown.hand[kind]);
    shown = await prompt(page)
  ) {
    if (shown.dialog.startsWith("Pass")) {
      await press(page, /^Show .* hand$/);
      await page.locator(".hand").waitFor();
    } else
      await moved(page, shown, () =>
        isFree(shown) ? press(page, "End turn") : comply(page, shown),
      );
  }
  const give = RESOURCES.find((kind) => shown.hand[kind]);
  await offer(
    page,
    give,
    RESOURCES.find((kind) => kind !== give),
  );
  await press(page, /^Show .* hand$/);
  await press(page, "Decline");
  await press(page, /^Show .* hand$/);
  await log.getByText("declines the offer").waitFor();
  assert.equal(await log.locator('[data-deed="settlement"]').count(), 4);
});

test("the hands are shown after a resignation", async () => {
  const page = await newGame(table, { seats: ["me", "level1"], fields: NO_TIMER });
  await playOn(page, 4);
  await prompt(page);
  await agree(page, "Resign");
  await result(page).waitFor();
  const holders = await page.getByRole("img", { name: /^[1-9]\d* resources?$/ }).count();
  assert(holders > 0);
  assert.equal(await page.locator(".seats li .goods").count(), holders);
});

test("each seat's pieces bear its shape", async () => {
  const page = await newGame(table, { seats: ["me", "level1", "level1"], fields: NO_TIMER });
  await playOn(page, 2);
  await prompt(page);
  const shapes = await page.evaluate(async () => {
    const [drawn, { fill }] = [new Set(), CanvasRenderingContext2D.prototype];
    CanvasRenderingContext2D.prototype.fill = function (...path) {
      if (path[0] instanceof Path2D && this.fillStyle === "#08161d") drawn.add(path[0]);
      fill.apply(this, path);
    };
    document
      .querySelector(".island")
      .dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowLeft" }));
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    return drawn.size;
  });
  assert.equal(shapes, 3);
});
