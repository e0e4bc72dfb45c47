import assert from "node:assert/strict";
import { test } from "node:test";
import { useTable } from "../support/browser.js";
import { button, link, playOn, position, result, scores } from "../support/play.js";
import { Server } from "../support/server.js";

const table = useTable(Server.of("reversi"));

test("Reversi is played to its end by clicking, with a hint, and reviewed", async () => {
  const page = await table.open();
  await button(page, "Play Reversi").waitFor();
  assert.equal(await page.title(), "Reversi");
  assert.doesNotMatch(await page.locator("body").innerText(), /colony|experience/i);
  await button(page, "Play Reversi").click();
  await button(page, "Hint").click();
  await page.locator('[data-mark="hint"]').waitFor();
  assert.equal(await page.locator('[data-mark="free"]').count(), 4);

  await playOn(page);
  const end = await position(page);
  const [own, other] = ["Black", "White"].map(
    (name) => end.filter((label) => label.includes(name)).length,
  );
  assert.deepEqual(await scores(page), [own, other]);
  assert.match(
    await result(page).innerText(),
    own > other ? /You win/ : own < other ? /Easy bot wins/ : /A draw/,
  );
  await link(page, "Review").click();
  await button(page, "Last move").click();
  await page.getByLabel(end.findLast((label) => !label.endsWith("empty"))).waitFor();
  assert.deepEqual(await position(page), end);
});
