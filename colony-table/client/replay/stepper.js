// The controls that move through a record: buttons, a slider and keys.

import { button } from "../ui/controls.js";
import { fill, h, isTaken } from "../ui/dom.js";

const AUTOPLAY_MS = 850;

export class Stepper {
  at = 0;
  #last;
  #onStep;
  #playing = 0;
  #toggler = h("span", { class: "row" });
  #count = h("span", { class: "count" });
  /** @type {HTMLInputElement} */
  #slider;

  /**
   * @param {number} frames
   * @param {AbortSignal} signal
   * @param {(frame: number, isNext: boolean) => void} onStep
   */
  constructor(frames, signal, onStep) {
    this.#last = frames - 1;
    this.#onStep = onStep;
    const oninput = () => this.seek(this.#slider.valueAsNumber);

    this.#slider = h("input", {
      type: "range",
      min: 0,
      max: this.#last,
      "aria-label": "Move",
      oninput,
    });
    const buttons = [
      button("First move", () => this.seek(0), { icon: "first", kind: "bare" }),
      button("Previous move", () => this.seek(this.at - 1), { icon: "back", kind: "bare" }),
      this.#toggler,
      button("Next move", () => this.seek(this.at + 1), { icon: "next", kind: "bare" }),
      button("Last move", () => this.seek(this.#last), { icon: "last", kind: "bare" }),
    ];
    this.element = h(
      "div",
      { class: "stepper", "data-repeats": true },
      h("div", { class: "row tight" }, buttons),
      h("div", { class: "row tight" }, this.#slider, this.#count),
    );
    addEventListener("keydown", (event) => this.#press(event), { signal });
    signal.addEventListener("abort", () => clearInterval(this.#playing));
  }

  /** @param {number} frame */
  seek(frame) {
    this.#stop();
    this.#step(frame);
  }

  /** @param {number} frame */
  #step(frame) {
    const isNext = frame === this.at + 1 && frame <= this.#last;
    this.at = Math.max(0, Math.min(frame, this.#last));
    if (this.at === this.#last) this.#stop();
    this.#slider.value = String(this.at);
    fill(this.#count, `${this.at} / ${this.#last}`);
    const toggle = this.#playing ? "Pause" : "Play";
    if (this.#toggler.firstElementChild?.ariaLabel !== toggle) {
      fill(
        this.#toggler,
        button(toggle, () => this.#toggle(), {
          icon: this.#playing ? "pause" : "play",
          kind: "bare primary",
          "data-key": "toggle",
        }),
      );
    }
    this.#onStep(this.at, isNext);
  }

  #toggle() {
    if (this.#playing) return this.seek(this.at);
    this.#playing = setInterval(() => this.#step(this.at + 1), AUTOPLAY_MS);
    this.#step(this.at === this.#last ? 0 : this.at + 1);
  }

  #stop() {
    clearInterval(this.#playing);
    this.#playing = 0;
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const frame = { ArrowLeft: this.at - 1, ArrowRight: this.at + 1, Home: 0, End: this.#last }[
      event.key
    ];
    if (frame === undefined || isTaken(event)) return;
    event.preventDefault();
    this.seek(frame);
  }
}
