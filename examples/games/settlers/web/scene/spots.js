// The places that can be picked: by the pointer's nearness, or as buttons for keys and screen readers.

import { fill, h } from "../../../client.js";
import { placeWords } from "../words.js";
import { pointOf } from "./pieces.js";
import { isSamePlace } from "./world.js";

/** @import { Layout, Place } from "../types.js" */
/** @import { Camera } from "./camera.js" */

/** How near the pointer must be, in edge lengths. */
const REACH = { road: 0.4, settlement: 0.45, city: 0.45, robber: 0.85 };
const LEAST_REACH_PIXELS = 20;

export class Spots {
  element = h("div", { class: "spots" });
  /** @type {Place[]} */
  places = [];
  /** @type {Place | undefined} What a finger has tapped once. It has no hover to show a ghost. */
  aimed;
  /** @type {Place | undefined} */
  #hovered;
  /** @type {Place | undefined} */
  #pinned;
  #layout;
  #camera;
  #listener;

  /**
   * @param {Layout} layout
   * @param {Camera} camera
   * @param {{ pick: (place: Place) => void, aimed: () => void, changed: () => void }} listener
   */
  constructor(layout, camera, listener) {
    this.#layout = layout;
    this.#camera = camera;
    this.#listener = listener;
  }

  get ghost() {
    return this.#hovered ?? this.aimed ?? this.#pinned;
  }

  /** @param {Place[]} places */
  offer(places) {
    if (JSON.stringify(places) === JSON.stringify(this.places)) return;
    const hadFocus = this.element.contains(document.activeElement);
    this.places = places;
    this.aimed = this.#hovered = undefined;
    const buttons = places.map((place) =>
      h("button", {
        "aria-label": placeWords(this.#layout, place),
        "data-place": place.kind,
        // The island has dealt with a click that came from a pointer.
        onclick: (event) => event.detail === 0 && this.#listener.pick(place),
        onfocus: (event) => event.target.matches(":focus-visible") && this.#point(place),
        onblur: () => this.#point(undefined),
      }),
    );
    fill(this.element, buttons);
    if (hadFocus) this.element.parentElement?.focus({ preventScroll: true });
    this.arrange();
    this.#listener.changed();
  }

  /** @param {Place | undefined} place Where a ghost stands while nothing is pointed at. */
  pin(place) {
    if (place !== this.#pinned) this.#listener.changed();
    this.#pinned = place;
  }

  /** Puts each button over its place. */
  arrange() {
    this.element.querySelectorAll("button").forEach((button, i) => {
      const [x, y] = this.#pixelOf(this.places[i]);
      button.style.translate = `${x.toFixed(1)}px ${y.toFixed(1)}px`;
    });
  }

  /** @param {number[]} [pixel] */
  hover(pixel) {
    this.#point(pixel && this.#nearest(pixel));
  }

  /** @type {(pixel: number[], isTouch: boolean) => void} */
  tap(pixel, isTouch) {
    const place = this.#nearest(pixel);
    if (place && (!isTouch || isSamePlace(place, this.aimed))) return this.#listener.pick(place);
    if (!place && !this.aimed) return;
    this.aimed = place;
    this.#listener.changed();
    this.#listener.aimed();
  }

  /** @param {Place | undefined} place */
  #point(place) {
    if (place !== this.#hovered) this.#listener.changed();
    this.#hovered = place;
    this.element.classList.toggle("pointed", !!place);
  }

  /** @param {Place} place */
  #pixelOf(place) {
    const [x, y] = pointOf(this.#layout, place);
    return this.#camera.project(x, y, 0.05);
  }

  /** @param {number[]} pixel */
  #nearest([column, row]) {
    const near = this.places.flatMap((place) => {
      const [x, y, scale] = this.#pixelOf(place);
      const distance = Math.hypot(x - column, y - row);
      const isNear = distance < Math.max(LEAST_REACH_PIXELS, REACH[place.kind] * scale);
      return isNear ? [{ place, distance }] : [];
    });
    return near.sort((a, b) => a.distance - b.distance).at(0)?.place;
  }
}
