// The page without a server.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, useTable } from "../support/browser.js";
import { Host } from "../support/host.js";
import { atPly, button, link, move, playOn, position, result, setUp } from "../support/play.js";
import * as settlers from "../support/settlers.js";

const WHOLE_REVIEW_MS = 300_000;
const site = useTable(Host);

for (const [title, options] of [["Colony"], ["Lines"], ["Color Expansion", PHONE]]) {
  test(`${title} goes on after a reload, is played to its end and analysed`, async () => {
    const page = await site.open("", options);
    await button(page, `Play ${title}`).click();
    await playOn(page, 2);
    await atPly(page, 4);
    const before = await position(page);
    await page.reload();
    await atPly(page, 4);
    assert.deepEqual(await position(page), before);

    await playOn(page);
    assert.match(await result(page).innerText(), /You win|Easy bot wins|A draw/);
    await link(page, "Review").click();
    await button(page, "Analyse this game").click();
    // The review works back from the end, so the first move is the last to be judged.
    await page.getByText(/Best: /).waitFor({ timeout: WHOLE_REVIEW_MS });
    await link(page, "History").click();
    await page.reload();
    await page.getByRole("row", { name: `${title} Easy` }).waitFor();
  });
}

test("Settlers goes on after a reload, and is played to its end", async () => {
  const page = await site.open();
  await button(page, "Play Settlers").click();
  await settlers.playOn(page, 8);
  const before = await settlers.prompt(page);
  await page.reload();
  assert.deepEqual(await settlers.prompt(page), before);

  await settlers.playOn(page);
  assert.match(await result(page).innerText(), /You win|wins/);
  await link(page, "History").click();
  await page.getByRole("row", { name: "Settlers Easy" }).waitFor();
});

test("while a bot thinks, the page and the table answer, and undo stops it", async () => {
  const page = await site.open();
  const seats = ["me", "master:nodes=5000000"];
  const plan = { board: "hex127", seats, teams: [], rules: {}, timer: 0, games: 1 };
  await page.evaluate(
    (colony) => (localStorage["colony.plans"] = JSON.stringify({ colony })),
    plan,
  );
  await link(page, "Set up a game").click();
  await setUp(page, {});
  await page.locator("[data-ply]").evaluate((table) => {
    window.plies = ["0"];
    const watcher = new MutationObserver(() => {
      if (table.dataset.ply !== window.plies.at(-1)) window.plies.push(table.dataset.ply);
    });
    watcher.observe(table, { attributeFilter: ["data-ply"] });
  });

  const started = page.waitForEvent("worker", (worker) => worker.url().includes("search"));
  await playOn(page, 1);
  const thinker = await started;
  await page.getByText("Master bot is thinking").waitFor();
  await Promise.all([thinker.waitForEvent("close"), button(page, "Undo").click()]);
  await atPly(page, 0);
  assert.deepEqual(await page.evaluate(() => window.plies), ["0", "1", "0"]);

  await button(page, "Hint").click();
  await page.locator('[data-mark="hint"]').waitFor();
});

test("the timer moves for an idle player", async () => {
  const page = await site.open("#/new/lines");
  await setUp(page, { fields: { "Move timer": "10" } });
  await atPly(page, 2);
});

test("a second tab takes the table over, and a click takes it back", async () => {
  const first = await site.open("#/new/lines");
  await setUp(first, { seats: ["me", "me"] });
  await move(first, "d6");

  const second = await first.context().newPage();
  await second.goto(first.url());
  await move(second, "c6");
  await first.getByText("open in another tab").click({ force: true });
  await atPly(first, 2);
  assert.deepEqual(await position(first), await position(second));
  await second.getByText("open in another tab").waitFor();
  await move(first, "b6");
});
