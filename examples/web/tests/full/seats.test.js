// Seats that are lent, taken back and resigned, and what each player is told of the end.

import assert from "node:assert/strict";
import { test } from "node:test";
import { useTable } from "../support/browser.js";
import {
  agree,
  atPly,
  button,
  joinRoom,
  link,
  move,
  playOn,
  result,
  setUp,
  upload,
} from "../support/play.js";

const table = useTable();
const headline = (page) => result(page).getByRole("heading").innerText();

async function changeSeat(page, seat, player) {
  await page.getByTitle("Room and seats").click();
  await page.getByLabel(`Change seat ${seat}`).selectOption(player);
  await page.keyboard.press("Escape");
}

async function pair(game, plan) {
  const host = await table.open(`#/new/${game}`);
  await setUp(host, plan);
  await button(host, "Settings").click();
  await host.getByLabel("Your name").fill("Ada");
  await button(host, "Done").click();
  return [host, await joinRoom(table, host, "Grace")];
}

test("a lent seat is taken back, and the menus offer only what is allowed", async () => {
  const [host, guest] = await pair("lines", { seats: ["me", "open"] });
  await move(host, "a6");
  await guest.getByTitle("Room and seats").click();
  assert.equal(await guest.getByLabel("Change seat 1").count(), 0);
  const offered = await guest.getByLabel("Change seat 2").locator("option").allInnerTexts();
  assert.deepEqual(
    offered.filter((option) => !option.endsWith(" bot")),
    ["Change…"],
  );
  await guest.keyboard.press("Escape");

  await changeSeat(guest, 2, "random");
  await atPly(host, 2);
  assert.match(await host.locator(".player").last().innerText(), /Random bot\s+for Grace/);
  await button(guest, "Take my seat back").click();
  await host.locator(".player").last().getByText("Grace", { exact: true }).waitFor();
  await move(host, "g6");
  await move(guest, "d6");
});

test("a guest goes on when the host has left, and the host gets the seat back on returning", async () => {
  const [host, guest] = await pair("lines", { seats: ["me", "open"] });
  await move(host, "a6");
  await move(guest, "b6");
  await link(host, "History").click();
  await guest.locator(".player").getByText("away").waitFor();
  await changeSeat(guest, 1, "random");
  await move(guest, "g6");
  await atPly(guest, 5);
  await host.goBack();
  await guest.locator(".player").first().getByText("Ada", { exact: true }).waitFor();
});

test("changing a seat after the end does not rename the winner", async () => {
  const [host, guest] = await pair("lines", { seats: ["me", "open"], board: "three" });
  for (const [i, name] of ["a1", "b1", "a2", "b2", "a3"].entries())
    await move(i % 2 ? guest : host, name);
  await changeSeat(host, 1, "level3");
  await guest.locator(".player").getByText("Hard bot").waitFor();
  assert.deepEqual([await headline(host), await headline(guest)], ["You win", "Ada wins"]);
});

test("of three sides, one who resigns loses by name while a bot plays on", async () => {
  const [host, guest] = await pair("lines", { seats: ["me", "open", "random"] });
  await move(host, "a6");
  await agree(guest, "Resign");
  await guest.getByText("You resigned, and a bot plays on").waitFor();
  await host.locator(".player").getByText("Grace resigned").waitFor();
  await link(guest, "History").click();
  await guest.getByRole("link", { name: /^Loss.*the others still play/ }).click();

  await playOn(host);
  assert.match(await result(host).innerText(), /Grace resigned/);
  assert.doesNotMatch(await headline(host), /Grace/);
  assert.match(await headline(guest), /^You resigned/);
});

test("the only person among three sides who resigns reads a loss", async () => {
  const page = await table.open("#/new/lines");
  await setUp(page, { seats: ["me", "level1", "level1"] });
  await agree(page, "Resign");
  assert.match(await result(page).innerText(), /You lose\s+By resignation/);
});

test("when two others tie, the third reads a loss", async () => {
  const page = await table.open("#/editor");
  const buffer = Buffer.from('name = "row"\ngrid = "square"\nmask = "1 . # # 2 2 . # # 3 3 ."');
  await upload(page, "Open file", { name: "row.toml", mimeType: "text/plain", buffer });
  await page.locator('input[value="row"]').waitFor();
  await button(page, "Play this board").click();
  await setUp(page, { seats: ["me", "greedy", "greedy"] });
  await move(page, "b1");
  assert.equal(await headline(page), "You lose: Greedy bot (Aqua) and Greedy bot (Gold) tie");
});

test("a refusal calls a seat by its player's name", async () => {
  const [host, guest] = await pair("lines", { seats: ["me", "open"] });
  await guest.routeWebSocket(/ws$/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((text) =>
      server.send(text.replace('"type":"move"', '"type":"move","seat":1')),
    );
  });
  await guest.reload();
  await move(host, "a6");
  await guest.locator("[data-live]").first().click();
  assert.match(await guest.locator(".toast.error").innerText(), /^(?!.*seat \d).*Ada/i);
});

test("discarding in mid-match gives the other player a result, with both names", async () => {
  const plan = { seats: ["me", "open"], board: "three", fields: { Length: "4" } };
  const [host, guest] = await pair("lines", plan);
  for (const [i, name] of ["a1", "b1", "a2", "b2", "a3"].entries())
    await move(i % 2 ? guest : host, name);
  await guest.getByText("game 2 of 4").waitFor();
  await link(host, "Colony").first().click();
  await agree(host, "Discard");
  await guest.getByText("game 2 of 2").waitFor();
  assert.match(await result(guest).innerText(), /You win.*The match is drawn 1–1/s);
  assert.match(await guest.locator(".player").last().innerText(), /Ada\s+away · 1 in the match/);
});
