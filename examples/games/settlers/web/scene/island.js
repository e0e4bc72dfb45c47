// The island on the screen. It draws only when something has changed.

import { h } from "../../../client.js";
import { Camera } from "./camera.js";
import { between } from "./coast.js";
import { watchGestures } from "./gestures.js";
import { Painter } from "./painter.js";
import { pointOf, robberAt } from "./pieces.js";
import { Spots } from "./spots.js";
import { penOf } from "./still.js";
import { easedOut, falling, tween } from "./tween.js";
import { isSamePlace, World } from "./world.js";

/** @import { Detail, Layout, Place } from "../types.js" */
/** @import { Pose } from "./camera.js" */
/** @import { Extras } from "./world.js" */

/** More pixels than this to a CSS pixel cost time and show nothing more. */
const MOST_DENSITY = 2;
const LABEL = "The island. Arrows turn it, or with Shift move it; plus and minus zoom.";

export class Island {
  #canvas = h("canvas");
  element = h("div", { class: "island", role: "group", tabindex: 0, "aria-label": LABEL });
  /** The part of the island's element that nothing covers, to be laid out by the view. */
  clearing = h("div", { class: "clearing" });
  #layout;
  #world;
  #camera;
  #size = { width: 0, height: 0, density: 1 };
  #request = 0;
  /** @type {Detail | undefined} */
  #detail;
  /** @type {Extras} */
  #extras = {};

  /**
   * @param {Layout} layout
   * @param {AbortSignal} signal
   * @param {{ pick: (place: Place) => void, aimed: () => void }} listener
   */
  constructor(layout, signal, { pick, aimed }) {
    this.#layout = layout;
    this.#world = new World(layout);
    this.#camera = new Camera(this.#world.outline);
    const changed = () => this.#redraw();
    this.spots = new Spots(layout, this.#camera, { pick, aimed, changed });
    this.element.append(this.#canvas, this.spots.element);
    watchGestures(this.element, this.#camera, {
      moved: changed,
      hover: (pixel) => this.spots.hover(pixel),
      tap: (pixel, isTouch) => this.spots.tap(pixel, isTouch),
    });
    const observer = new ResizeObserver(() => this.#resize());
    observer.observe(this.element);
    observer.observe(this.clearing);
    signal.addEventListener("abort", () => observer.disconnect());
    this.#canvas.addEventListener("contextrestored", changed);
  }

  /** @type {(detail: Detail, seat: number) => void} `seat` gives the marks their colour. */
  show(detail, seat) {
    const look = (/** @type {Detail | undefined} */ shown) =>
      JSON.stringify([
        shown?.dice,
        shown?.robber,
        shown?.players.map((own) => [own.roads, own.settlements, own.cities]),
      ]);
    if (look(detail) !== look(this.#detail) || seat !== this.#extras.seat) this.#add({ seat });
    this.#detail = detail;
  }

  /** @param {Promise<unknown>} roll Until it is over, no number is lit. */
  async during(roll) {
    this.#add({ isRolling: true });
    await roll;
    this.#add({ isRolling: false });
  }

  /** @param {Place} place Where a piece has just been built. */
  drop(place) {
    return tween(360, (share) =>
      this.#add({ liftOf: (other) => (isSamePlace(place, other) ? 1.1 * falling(share) : 0) }),
    );
  }

  /** @type {(from: number, to: number) => Promise<void>} */
  moveRobber(from, to) {
    const [start, end] = [from, to].map((index) =>
      pointOf(this.#layout, { kind: "robber", index }),
    );
    return tween(480, (share) =>
      this.#add({
        robber: share < 1 ? robberAt(between(start, end, share)) : undefined,
        liftOf: ({ kind }) => (kind === "robber" ? 4 * share * (1 - share) : 0),
      }),
    );
  }

  /** @param {number} factor */
  zoom(factor) {
    return this.#glide({ ...this.#camera.pose, zoom: this.#camera.pose.zoom * factor });
  }

  goHome() {
    return this.#glide(this.#camera.home);
  }

  /** @type {(point: number[]) => number[]} Where a point of the ground is in the window. */
  locate([x, y]) {
    const { left, top } = this.element.getBoundingClientRect();
    const [column, row] = this.#camera.project(x, y, 0);
    return [left + column, top + row];
  }

  /** @param {Pose} goal */
  #glide(goal) {
    const { yaw, pitch, zoom, x, y } = this.#camera.pose;
    const turns = Math.round((yaw - goal.yaw) / (2 * Math.PI));
    const from = [yaw - 2 * Math.PI * turns, pitch, zoom, x, y];
    const to = [goal.yaw, goal.pitch, goal.zoom, goal.x, goal.y];
    return tween(320, (share) => {
      const [yaw, pitch, zoom, x, y] = between(from, to, easedOut(share));
      this.#camera.move(share < 1 ? { yaw, pitch, zoom, x, y } : goal);
      this.#redraw();
    });
  }

  /** @param {Extras} extras */
  #add(extras) {
    Object.assign(this.#extras, extras);
    this.#redraw();
  }

  #resize() {
    const [whole, open] = [this.element, this.clearing].map((part) => part.getBoundingClientRect());
    const density = Math.min(devicePixelRatio, MOST_DENSITY);
    this.#size = { width: whole.width, height: whole.height, density };
    this.#canvas.width = Math.round(whole.width * density);
    this.#canvas.height = Math.round(whole.height * density);
    this.#camera.fit({
      x: open.x - whole.x,
      y: open.y - whole.y,
      width: open.width,
      height: open.height,
    });
    // Resizing has wiped the canvas, and the next frame would be too late.
    this.#draw();
  }

  #redraw() {
    this.#request ||= requestAnimationFrame(() => this.#draw());
  }

  #draw() {
    cancelAnimationFrame(this.#request);
    this.#request = 0;
    if (!this.#detail || !this.#size.width) return;
    const { places, ghost } = this.spots;
    const painter = new Painter(penOf(this.#canvas), this.#camera, this.#size);
    this.#world.draw(painter, this.#detail, { ...this.#extras, places, ghost });
    this.spots.arrange();
  }
}
