// A short Colony tutorial.

import { button, confetti, createSceneView, fill, h, openRoom, play } from "../../../client.js";
import { LESSONS } from "./lessons.js";

const GAME = "colony";

/** @param {import("../../../client.js").Visit} visit */
export async function screen({ client, signal }) {
  const area = h("div", { class: "play-area" });
  const [heading, controls] = [h("div", { class: "stack" }), h("div", { class: "row" })];
  const words = h("p", { role: "status" });
  let life = new AbortController();
  signal.addEventListener("abort", () => life.abort());

  /** @param {number} index */
  function onward(index) {
    if (index + 1 < LESSONS.length)
      return button("Next", () => teach(index + 1), { icon: "next", kind: "primary" });
    const begin = () => openRoom(client, { game: GAME, seats: ["me", "level1"] });
    return button("Play a game", begin, { icon: "play", kind: "primary" });
  }

  /** @param {number} index */
  async function teach(index) {
    const lesson = LESSONS[index];
    const choice = { board: { custom: { grid: "hex", mask: lesson.mask } } };
    const start = await client.request("walk", { game: GAME, choice });
    if (signal.aborted) return;

    /** @param {string | object} move */
    async function propose(move) {
      const { frame, log } = await client.request("walk", { game: GAME, choice, moves: [move] });
      await view.show({ frame: { ...frame, moves: [] }, log, news: log });
      const isMet = lesson.isMet(frame, log[0]);
      const next = isMet
        ? onward(index)
        : button("Try again", () => teach(index), { icon: "restart" });
      fill(words, isMet ? lesson.praise : lesson.nudge);
      fill(controls, next);
      next.focus({ preventScroll: true });
      if (isMet && frame.outcome) confetti();
      play(!isMet ? "pass" : frame.outcome ? "win" : "chat");
      return true;
    }

    life.abort();
    life = new AbortController();
    const view = createSceneView({
      stage: start.stage,
      signal: life.signal,
      nameOf: String,
      propose,
      request: (type, fields) => client.request(type, fields),
    });
    fill(area, view.element);
    void view.show({ frame: start.frame, log: [], news: [] });
    const steps = LESSONS.map((_, i) => h("i", { "data-reached": i <= index }));
    fill(
      heading,
      h("div", { class: "steps" }, steps),
      h("p", { class: "label" }, `Lesson ${index + 1} of ${LESSONS.length}`),
      h("h1", {}, lesson.title),
    );
    fill(words, lesson.task);
    fill(controls);
  }

  await teach(0);
  return h(
    "div",
    { class: "page learn" },
    h("section", { class: "card" }, heading, words, controls),
    area,
  );
}
