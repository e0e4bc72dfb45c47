import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, useTable } from "../support/browser.js";
import {
  atPly,
  button,
  joinRoom,
  link,
  move,
  playOn,
  position,
  result,
  setUp,
} from "../support/play.js";

const table = useTable();
const MARKUP = "<b id=x>Ada</b>";

test("two browsers share a room through a reload and a server restart", async () => {
  const host = await table.open("#/new/colony");
  await setUp(host, { seats: ["me", "open"], board: "ataxx" });
  const url = await host.locator(".lobby").getByLabel("Link to this room").inputValue();
  assert.equal(url, host.url());
  const watcher = await joinRoom(table, host, "Wanda", "Just watch");
  const guest = await joinRoom(table, host, MARKUP, "Take a seat", PHONE);
  const pages = [host, guest, watcher];
  const assertAgreed = async (ply) => {
    for (const page of pages) await atPly(page, ply);
    for (const page of pages) assert.deepEqual(await position(page), await position(host));
  };

  await move(host, "a7", "b6");
  await assertAgreed(1);
  await guest.reload();
  await move(guest, "g7", "e5");
  await assertAgreed(2);

  await guest.getByLabel("Message").fill("<i id=x>hello</i>");
  await button(guest, "Send").click();
  await host.getByRole("log").getByText(`${MARKUP} <i id=x>hello</i>`).waitFor();
  assert.equal(await host.locator("#x").count(), 0);

  await table.server.kill();
  for (const page of pages) await page.locator("#offline").waitFor();
  await table.server.run();
  for (const page of pages) await page.locator("#offline").waitFor({ state: "hidden" });
  await move(host, "b6", "d6");
  await assertAgreed(3);
  assert((await position(guest)).includes("e5, Coral"), "the jump flips the guest's piece");
  assert.equal(await watcher.locator("[data-live]").count(), 0);
  await playOn(guest, 1);
  await assertAgreed(4);
  assert.equal(await host.getByRole("list", { name: "Moves" }).getByRole("listitem").count(), 4);
});

test("a match swaps the seats and keeps the score", async () => {
  const host = await table.open("#/new/lines");
  await setUp(host, { seats: ["me", "open"], board: "three", fields: { Length: "2" } });
  const guest = await table.open();
  await guest.getByLabel("Room code").fill(host.url().slice(-4).toLowerCase());
  await button(guest, "Join").click();
  await button(guest, "Take a seat").click();

  for (const [i, name] of ["a1", "b1", "a2", "b2", "a3"].entries())
    await move(i % 2 ? guest : host, name);
  await guest.getByText("game 2 of 2").waitFor();
  await atPly(guest, 0);
  assert.match(await host.locator(".player").last().innerText(), /You\s+1 in the match/);
  for (const [i, name] of ["b1", "a1", "b2", "a2", "c3", "a3"].entries())
    await move(i % 2 ? host : guest, name);
  await result(host).getByText("You win the match 2–0").waitFor();
});

test("a bot fills an open seat, and the timer moves for an idle player", async () => {
  const page = await table.open("#/new/lines");
  await setUp(page, { seats: ["me", "open"], fields: { "Move timer": "10" } });
  await page.locator(".lobby").getByLabel("Change seat 2").selectOption("level1");
  await page.getByRole("timer").waitFor();
  await page.locator("#toasts").getByText("the timer moved for you").waitFor();
  await atPly(page, 2);
  assert.match(
    await page.getByRole("list", { name: "Moves" }).getByRole("listitem").first().innerText(),
    /timer/,
  );
});

test("a wrong code says so", async () => {
  const page = await table.open("#QQQQ");
  await button(page, "Take a seat").click();
  await link(page, "Front page").waitFor();
  assert.match(await page.getByRole("alert").innerText(), /no room/i);
});
