// The page without a server, when the browser will not store its games.

import assert from "node:assert/strict";
import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { chromium } from "playwright-core";
import { launchOptions, useTable } from "../support/browser.js";
import { Host } from "../support/host.js";
import { atPly, button, link, move, playOn, position, result, setUp } from "../support/play.js";

const site = useTable(Host);
const warning = (page) => page.getByText("storage is full or blocked");

test("full storage is reported, play goes on, and all is saved once there is space", async () => {
  const page = await site.open("#/nowhere");
  const tools = await page.context().newCDPSession(page);
  const { origin } = new URL(page.url());
  await tools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await page.goto(`${site.server.url}#/new/lines`);
  await setUp(page, { seats: ["me", "me"] });
  await warning(page).waitFor();
  for (const name of ["a6", "b6", "c6"]) await move(page, name);

  await tools.send("Storage.overrideQuotaForOrigin", { origin });
  await move(page, "d6");
  const before = await position(page);
  await page.reload();
  await atPly(page, 4);
  assert.deepEqual(await position(page), before);
});

test("blocked storage is reported, and a game is played to its end", async (t) => {
  const BLOCK = 2;
  const profile = await mkdtemp(join(tmpdir(), "colony-profile-"));
  await mkdir(join(profile, "Default"));
  const preferences = { profile: { default_content_setting_values: { cookies: BLOCK } } };
  await writeFile(join(profile, "Default/Preferences"), JSON.stringify(preferences));
  const context = await chromium.launchPersistentContext(profile, launchOptions());
  t.after(() => context.close().then(() => rm(profile, { recursive: true })));

  const page = await context.newPage();
  await page.goto(site.server.url);
  await assert.rejects(
    page.evaluate(() => localStorage.length),
    /SecurityError/,
  );
  await warning(page).waitFor();
  await button(page, "Play Lines").click();
  await playOn(page);
  await result(page).waitFor();
  await link(page, "History").click();
  await page.getByRole("row", { name: /Lines Easy/ }).waitFor();
});
