// What a first visit has to download.

import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { useTable } from "../support/browser.js";
import { Host } from "../support/host.js";
import { atPly, button, playOn } from "../support/play.js";

const site = useTable(Host);
const MOST_BYTES = 2_000_000;
const weights = () => site.server.served.filter(({ name }) => name.endsWith(".weights"));

test("the first load is under 2 MB with gzip, and weights come only for a bot that has them", async (t) => {
  const page = await site.open();
  await page.locator(".art > *").nth(3).waitFor();
  await button(page, "Play Colony").click();
  await playOn(page, 1);
  await atPly(page, 2);
  const files = new Map(site.server.served.map(({ name, body }) => [name, gzipSync(body).length]));
  const bytes = [...files.values()].reduce((sum, size) => sum + size);
  t.diagnostic(`${bytes} bytes with gzip, ${files.get("local/table.wasm")} of them the module`);
  assert(bytes < MOST_BYTES);
  assert.deepEqual(
    weights().map(({ name }) => name),
    [],
  );

  await button(page, "Hint").click();
  await page.locator('[data-mark="hint"]').waitFor();
  assert(weights().length > 0);
  const module = site.server.served.find(({ name }) => name === "local/table.wasm").body;
  for (const { body } of weights()) assert(!module.includes(body.subarray(-64)));
});
