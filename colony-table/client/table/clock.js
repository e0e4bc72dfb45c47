// Counts down the move timer, which the table keeps.

import { fill, h, set } from "../ui/dom.js";
import { play } from "../ui/sound.js";

/** @import { State } from "./session.js" */

const TICK_MS = 200;
const URGENT_SECONDS = 5;

export class Clock {
  element = h("span", { class: "clock", role: "timer", hidden: true });
  #interval = 0;
  #seconds = 0;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    signal.addEventListener("abort", () => clearInterval(this.#interval));
  }

  /** @param {Pick<State, "room" | "view" | "receivedAt">} state */
  draw({ room, view: { timer, frame }, receivedAt }) {
    clearInterval(this.#interval);
    this.element.hidden = !timer;
    if (!timer) return;
    const tick = () => {
      const left = Math.max(0, timer.left_ms - (timer.paused ? 0 : performance.now() - receivedAt));
      const seconds = Math.ceil(left / 1000);
      const isUrgent = seconds <= URGENT_SECONDS && !timer.paused;
      if (isUrgent && seconds !== this.#seconds && frame.moves?.length) play("tick");
      this.#seconds = seconds;
      set(fill(this.element, seconds), {
        "aria-label": timer.paused ? "The timer is paused" : `${seconds} seconds left`,
        "data-urgent": isUrgent,
        "--left": left / 1000 / (room.timer_seconds ?? seconds),
      });
    };
    tick();
    if (!timer.paused) this.#interval = setInterval(tick, TICK_MS);
  }
}
