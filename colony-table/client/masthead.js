// The bar at the top of every screen.

import { app } from "./app.js";
import { addressOf, extensions, ownScreens } from "./extensions.js";
import { settings } from "./store/settings.js";
import { button, field, link, select } from "./ui/controls.js";
import { fill, h, isTaken, set } from "./ui/dom.js";
import { dialog } from "./ui/notices.js";
import { play } from "./ui/sound.js";
import { nameField } from "./table/name.js";

/** @import { Client } from "./net/client.js" */

const KEYS = [
  ["Arrows", "Move over the board or the cards; step through a record"],
  ["Enter", "Pick a piece, a cell or a card"],
  ["Esc", "Put it back"],
  ["1–9", "Pick a column or a colour"],
  ["H", "Hint"],
  ["U", "Undo"],
  ["M", "Sound on or off"],
];

/** @type {[string, string][]} */
const PACES = [
  ["1500", "Slowly"],
  ["750", "At an easy pace"],
  ["0", "At once"],
];

/** @type {[string, string][]} */
const NAMES = [
  ["", "Hidden"],
  ["shown", "Shown"],
];

const applyNames = () => set(document.body, { "data-names": settings.get().showsNames });

/** That of the first game which has one. */
function logoAddress() {
  const [game, { logo }] = [...extensions].find(([, own]) => own.logo) ?? ["", {}];
  return logo ? addressOf(game, logo) : "logo.svg";
}

/** @param {Client} client */
function openSettings(client) {
  const keys = KEYS.map(([key, does]) => [h("dt", {}, h("kbd", {}, key)), h("dd", {}, does)]);
  const done = button("Done", () => box.close(), { kind: "primary" });
  const pace = select(PACES, String(settings.get().paceMs), (ms) =>
    settings.update({ paceMs: Number(ms) }),
  );
  const names = select(NAMES, settings.get().showsNames ? "shown" : "", (value) => {
    settings.update({ showsNames: !!value });
    applyNames();
  });
  const box = dialog(
    "Settings",
    nameField(client),
    h(
      "div",
      { class: "pair" },
      field("Bots move", pace, "From the next table on."),
      field("Cell names", names),
    ),
    h("dl", { class: "keys" }, keys),
    done,
  );
}

/**
 * @param {HTMLElement} masthead
 * @param {Client} client
 */
export function drawMasthead(masthead, client) {
  const logo = logoAddress();
  document.querySelector("link[rel=icon]")?.setAttribute("href", logo);

  function toggleSound() {
    settings.update({ muted: !settings.get().muted });
    play("select");
    draw();
  }

  function draw() {
    const { muted } = settings.get();
    fill(
      masthead,
      h(
        "a",
        { class: "brand", href: "#/" },
        h("img", { src: logo, alt: "" }),
        h("span", {}, app.title),
      ),
      h(
        "nav",
        { "aria-label": "Main" },
        ownScreens().map(
          ({ path, link: own }) =>
            own && link(own.label, `#/${path}`, { icon: own.icon, kind: "quiet" }),
        ),
        link("History", "#/history", { icon: "chart", kind: "quiet" }),
      ),
      button("Mute", toggleSound, {
        icon: muted ? "muted" : "sound",
        kind: "bare quiet",
        "aria-pressed": muted,
        "data-repeats": true,
      }),
      button("Settings", () => openSettings(client), { icon: "sliders", kind: "bare quiet" }),
    );
  }

  addEventListener("keydown", (event) => {
    if (!isTaken(event) && event.key.toLowerCase() === "m") toggleSound();
  });
  applyNames();
  draw();
}
