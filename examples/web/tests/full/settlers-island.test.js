import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { PHONE, useTable } from "../support/browser.js";
import { atPly, button, download, ply } from "../support/play.js";
import { newGame, openReplay, playOn, prompt, scores } from "../support/settlers.js";

const table = useTable();
const QUIET_MS = 1500;

async function start(options) {
  const page = await newGame(table, { seats: ["me", "level1"] }, options);
  await prompt(page);
  return page;
}

const frames = (page) =>
  page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );

/** Where each legal place is in the window, once the island is drawn. */
async function spots(page) {
  await frames(page);
  return page
    .locator(".spots button")
    .evaluateAll((all) =>
      all
        .map((spot) => spot.getBoundingClientRect())
        .map(({ x, y, width }) => [x + width / 2, y + width / 2]),
    );
}

async function pixels(page) {
  await frames(page);
  return page.locator(".island canvas").evaluate((canvas) => canvas.toDataURL("image/jpeg"));
}

const apart = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
const assertNear = (a, b) => assert(apart(a, b) < 4, `${a} is not near ${b}`);

test("the mouse turns, moves and zooms the island, and builds where the ghost is", async () => {
  const page = await start();
  const { mouse } = page;
  const home = await spots(page);
  async function drag([x, y], dx, dy, button) {
    await mouse.move(x, y);
    await mouse.down({ button });
    await mouse.move(x + dx, y + dy, { steps: 2 });
    await mouse.up({ button });
    return spots(page);
  }

  await mouse.move(...home[20]);
  await mouse.wheel(0, -300);
  await page.waitForTimeout(100);
  const zoomed = await spots(page);
  assertNear(zoomed[20], home[20]);
  assert(apart(zoomed[20], zoomed[30]) > 1.4 * apart(home[20], home[30]));
  assertNear((await drag(zoomed[20], 60, -30, "right"))[20], [home[20][0] + 60, home[20][1] - 30]);
  await button(page, "Show the whole island").click();
  assert.deepEqual(await spots(page), home);

  const turned = await drag(home[27], 260, 0, "left");
  assert(
    home[0][1] > home[53][1] + 200 && Math.abs(turned[0][0] - turned[53][0]) > 300,
    "a quarter turn",
  );
  assert.equal(await ply(page), 0, "a drag builds nothing");

  await mouse.move(5, 5);
  const bare = await pixels(page);
  await mouse.move(turned[20][0] + 8, turned[20][1] + 4);
  assert.notEqual(await pixels(page), bare, "a ghost stands there");
  await mouse.down();
  await mouse.up();
  await atPly(page, 1);
  for (const road of await spots(page))
    assert(apart(road, turned[20]) < 45, "the roads start there");
});

test("fingers pinch and turn, and a tap shows a ghost before a second builds", async () => {
  const page = await start(PHONE);
  const session = await page.context().newCDPSession(page);
  async function swipe(from, to) {
    for (const [type, points] of [
      ["touchStart", from],
      ["touchMove", to],
      ["touchEnd", []],
    ]) {
      await session.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: points.map(([x, y], id) => ({ x, y, id })),
      });
    }
    return spots(page);
  }
  const home = await spots(page);
  const [x, y] = home[27];
  const spread = await swipe(
    [
      [x - 30, y],
      [x + 30, y],
    ],
    [
      [x - 60, y],
      [x + 60, y],
    ],
  );
  assertNear(spread[27], home[27]);
  assert(apart(spread[20], spread[27]) > 1.8 * apart(home[20], home[27]));
  const turned = await swipe([[x, y]], [[x + 100, y]]);
  assert(apart(turned[0], spread[0]) > 50);

  await page.touchscreen.tap(...turned[27]);
  await button(page, "Build the settlement here").waitFor();
  assert.equal(await ply(page), 0);
  await page.touchscreen.tap(...turned[27]);
  await atPly(page, 1);
  assert.equal(
    await page.evaluate(() => document.documentElement.scrollWidth),
    PHONE.viewport.width,
  );
});

test("the keyboard builds", async () => {
  const page = await start();
  await page.locator(".island").press("Tab");
  await page.keyboard.press("Enter");
  await atPly(page, 1);
  assert.equal(await page.locator(".log [data-deed=settlement]").count(), 1);
});

test("nothing is drawn while nothing happens, though the timer runs", async () => {
  const page = await start({ reducedMotion: "no-preference" });
  await page.evaluate(() => {
    window.drawn = { fills: 0, frames: 0 };
    const count = (owner, name, what) => {
      const original = owner[name];
      owner[name] = function (...values) {
        window.drawn[what]++;
        return original.apply(this, values);
      };
    };
    count(CanvasRenderingContext2D.prototype, "fill", "fills");
    count(window, "requestAnimationFrame", "frames");
  });
  const drawn = () => page.evaluate(() => window.drawn);
  // The opening and a roll: pieces fall, the dice tumble and resources fly.
  await playOn(page, 5);
  await prompt(page);
  await page.mouse.move(5, 5);
  await page.waitForFunction(() => document.getAnimations().length === 0, null, { polling: 100 });
  await page.waitForTimeout(300);

  const [before, clock] = [await drawn(), await page.getByRole("timer").innerText()];
  assert(before.fills > 0 && before.frames > 0, "drawing is counted");
  await page.waitForTimeout(QUIET_MS);
  assert.deepEqual(await drawn(), before);
  assert.notEqual(await page.getByRole("timer").innerText(), clock);
});

test("a record is replayed on the island, and a position saved as a picture", async () => {
  const page = await table.open();
  await openReplay(page, table.server);
  assert(Math.max(...(await scores(page))) >= 10);
  const end = await pixels(page);
  await button(page, "First move").click();
  assert.deepEqual(await scores(page), [0, 0, 0, 0, 0, 0]);
  assert.notEqual(await pixels(page), end);
  await button(page, "Next move").click();
  assert.deepEqual(await scores(page), [1, 0, 0, 0, 0, 0]);
  await button(page, "Last move").click();
  assert.equal(await pixels(page), end);

  const path = join(table.server.folder, "island.png");
  await download(page, "Picture", path);
  const png = await readFile(path);
  assert.deepEqual([png.toString("latin1", 1, 4), png.readUInt32BE(16)], ["PNG", 1600]);
});
