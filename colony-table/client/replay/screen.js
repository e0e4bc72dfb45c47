// The player for records.

import { useSeatStyles } from "../board/looks.js";
import { entryLine } from "../table/log.js";
import { Players } from "../table/players.js";
import { headline } from "../table/headline.js";
import { toldApart } from "../table/seating.js";
import { button, card } from "../ui/controls.js";
import { h, set } from "../ui/dom.js";
import { saveFile } from "../ui/files.js";
import { playerName } from "../ui/words.js";
import { loadView } from "../views/index.js";
import { Analysis } from "./analysis.js";
import { Stepper } from "./stepper.js";

/** @import { ReplayFrame } from "../net/types.js" */
/** @import { Describe } from "../views/index.js" */

/** @type {(frames: ReplayFrame[], nameOf: (seat: number) => string, seek: (frame: number) => void, describe?: Describe) => HTMLElement} */
function moveList(frames, nameOf, seek, describe) {
  /** @param {ReplayFrame} frame */
  function lines({ log = [], scene }) {
    const own = log.flatMap((entry) => describe?.(entry, nameOf) ?? []);
    return own.length ? h("span", {}, own) : log[0] && entryLine(log[0], nameOf, scene.palette);
  }
  const items = frames
    .slice(1)
    .map((frame, i) =>
      h(
        "li",
        { class: frame.log?.[0]?.move == null ? "long" : "" },
        h(
          "button",
          { tabindex: -1, onclick: () => seek(i + 1) },
          h("small", {}, i + 1),
          lines(frame),
        ),
      ),
    );
  return h("ol", { class: "log", tabindex: 0, "aria-label": "Moves" }, items);
}

/** @type {(list: HTMLElement, frame: number) => void} */
function highlight(list, frame) {
  list.querySelector("[aria-current]")?.removeAttribute("aria-current");
  const item = list.children[frame - 1];
  item?.setAttribute("aria-current", "step");
  // Unlike `scrollIntoView`, this leaves the page where it is.
  list.scrollTop = item instanceof HTMLElement ? item.offsetTop - list.clientHeight / 2 : 0;
}

/** @param {import("../router.js").Visit} visit */
export async function screen(visit) {
  const { client, path, signal } = visit;
  const source = { record: path[0] };
  const { game: id, players, stage, frames } = await client.request("replay", { source });
  const [game, { createView }] = await Promise.all([client.game(id), loadView(id)]);
  signal.throwIfAborted();
  useSeatStyles(stage.seat_styles);
  const names = stage.seat_styles.map(({ name }, i) => playerName(game, players[i] || name));
  const seats = names.map((name) => ({ name }));
  const nameOf = (/** @type {number} */ seat) => toldApart(names, seat);
  const seek = (/** @type {number} */ frame) => stepper.seek(frame);

  const view = createView({
    stage,
    signal,
    nameOf,
    propose: async () => false,
    request: (type, fields) => client.request(type, fields),
  });
  const strip = new Players();
  const list = moveList(frames, nameOf, seek, view.describe);
  const analysis = new Analysis(
    visit,
    { source, frames: frames.length, nameOf },
    { seek, refresh },
  );
  const stepper = new Stepper(frames.length, signal, (at, isNext) => {
    const log = frames.slice(0, at + 1).flatMap((frame) => frame.log ?? []);
    void view.show({
      frame: { ...frames[at], moves: [] },
      log,
      news: (isNext && frames[at].log) || [],
      players: seats,
    });
    strip.draw(frames[at], seats);
    highlight(list, at);
    refresh();
  });

  function refresh() {
    analysis.point(stepper.at);
    view.hint?.(analysis.points[stepper.at]?.best ?? undefined);
  }

  /** @param {string} format */
  async function save(format) {
    const { name, text } = await client.request("export", { source, format });
    saveFile(name, text);
  }

  async function savePicture() {
    if (view.picture) saveFile(`${id}-move-${stepper.at}.png`, await view.picture());
  }

  stepper.seek(0);
  strip.element.hidden = !!(view.drawsPlayers || view.drawsSeats);
  const outcome = frames.at(-1)?.outcome;
  const facts = [stage.board?.name, outcome ? headline(outcome, nameOf) : "Unfinished"];
  return h(
    "div",
    { class: "table replay" },
    h(
      "div",
      { class: "stage" },
      strip.element,
      h("div", { class: "play-area" }, view.element),
      stepper.element,
    ),
    h(
      "aside",
      { class: "side" },
      h(
        "div",
        { class: "actions", role: "group", "aria-label": "Save" },
        button("Record", () => save("json"), { icon: "download" }),
        game.pgn && button("PGN", () => save("pgn"), { icon: "download" }),
        view.picture && button("Picture", savePicture, { icon: "picture" }),
      ),
      h(
        "section",
        { class: "card" },
        h("div", {}, h("h1", {}, game.title), h("small", {}, facts.filter(Boolean).join(" · "))),
      ),
      analysis.element,
      set(card("Moves", list), { class: "card grows" }),
    ),
  );
}
