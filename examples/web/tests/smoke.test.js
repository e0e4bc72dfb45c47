import assert from "node:assert/strict";
import { test } from "node:test";
import { useTable } from "./support/browser.js";
import { atPly, button, link, move, playOn, position, result } from "./support/play.js";

const table = useTable();

test("one click starts a game, which survives a reload and ends in the history", async () => {
  const page = await table.open();
  await button(page, "Play Lines").click();
  await move(page, "d6");
  await atPly(page, 2);
  const before = await position(page);
  assert(before.includes("d1, Coral"), "the stone falls down its column");

  await page.reload();
  await atPly(page, 2);
  assert.deepEqual(await position(page), before);

  await playOn(page);
  assert.match(await result(page).innerText(), /You win|Easy bot wins|A draw/);
  await link(page, "History").click();
  await page.getByRole("row", { name: /Lines Easy/ }).waitFor();
});
