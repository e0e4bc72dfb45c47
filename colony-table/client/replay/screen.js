// The player for records.

import { useSeatStyles } from "../board/looks.js";
import { Players } from "../table/players.js";
import { headline } from "../table/headline.js";
import { toldApart } from "../table/seating.js";
import { button, card } from "../ui/controls.js";
import { fill, h, set } from "../ui/dom.js";
import { saveFile } from "../ui/files.js";
import { playerName } from "../ui/words.js";
import { loadView } from "../views/index.js";
import { Analysis } from "./analysis.js";
import { fetchPart, Frames } from "./frames.js";
import { Moves } from "./moves.js";
import { Stepper } from "./stepper.js";

/** @param {import("../router.js").Visit} visit */
export async function screen(visit) {
  const { client, path, signal } = visit;
  const source = { record: path[0] };
  const first = await fetchPart(client, source, 0);
  const { game: id, players, stage, total } = first;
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
  const frames = new Frames(client, source, first);
  const moves = new Moves(nameOf, seek, view.describe);
  const facts = h("small", {}, stage.board?.name);
  const analysis = new Analysis(visit, { source, frames: total, nameOf }, { seek, refresh });
  const stepper = new Stepper(total, signal, (at, isNext) => void show(at, isNext));

  /** @type {(at: number, isNext: boolean) => Promise<void>} */
  async function show(at, isNext) {
    let frame;
    while (!(frame = frames.at(at))) {
      await frames.fetch(at);
      if (at !== stepper.at || signal.aborted) return;
    }
    const log = [...frames.logs.slice(0, at).flat(), ...frame.log];
    void view.show({
      frame: { ...frame, moves: [] },
      log,
      news: isNext ? frame.log : [],
      players: seats,
    });
    strip.draw(frame, seats);
    moves.highlight(at);
    refresh();
  }

  function refresh() {
    analysis.point(stepper.at);
    view.hint?.(analysis.bestMoves.get(stepper.at));
  }

  /** @param {string} format */
  async function save(format) {
    const { name, text } = await client.request("export", { source, format });
    saveFile(name, text);
  }

  async function savePicture() {
    if (view.picture) saveFile(`${id}-move-${stepper.at}.png`, await view.picture());
  }

  void frames.readThrough(signal, (part) => {
    moves.add(part);
    if (frames.logs.length < total) return;
    const outcome = part.frames.at(-1)?.outcome;
    const ending = outcome ? headline(outcome, nameOf) : "Unfinished";
    fill(facts, [stage.board?.name, ending].filter(Boolean).join(" · "));
  });
  stepper.seek(0);
  strip.element.hidden = !!(view.drawsPlayers || view.drawsSeats);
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
      h("section", { class: "card" }, h("div", {}, h("h1", {}, game.title), facts)),
      analysis.element,
      set(card("Moves", moves.element), { class: "card grows" }),
    ),
  );
}
