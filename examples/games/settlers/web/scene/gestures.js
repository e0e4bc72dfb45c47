// Turns the mouse, fingers and keys into moves of the camera, and into pointing.

import { set } from "../../../client.js";

/** @import { Camera } from "./camera.js" */
/**
 * @typedef {object} Listener
 * @property {() => void} moved The camera has.
 * @property {(pixel?: number[]) => void} hover
 * @property {(pixel: number[], isTouch: boolean) => void} tap
 */

/** A press that strays less than this many pixels is a tap. */
const SLOP = 7;
const RADIANS_A_PIXEL = 0.006;
/** By a wheel event's `deltaMode`: pixels, lines or pages. */
const ZOOM_RATES = [0.0015, 0.05, 0.5];
const KEY_PIXELS = 30;
/** @type {Record<string, number[] | undefined>} */
const ARROWS = { ArrowLeft: [1, 0], ArrowRight: [-1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
/** @type {Record<string, number | undefined>} */
const ZOOM_KEYS = { "+": 1.25, "=": 1.25, "-": 0.8 };

/** @type {(a: number[], b: number[]) => { middle: number[], span: number, angle: number }} */
const pinch = ([ax, ay], [bx, by]) => ({
  middle: [(ax + bx) / 2, (ay + by) / 2],
  span: Math.hypot(bx - ax, by - ay) || 1,
  angle: Math.atan2(by - ay, bx - ax),
});

/** @type {(surface: HTMLElement, camera: Camera, listener: Listener) => void} */
export function watchGestures(surface, camera, { moved, hover, tap }) {
  /** @type {Map<number, number[]>} */
  const pressed = new Map();
  let isDragging = false;

  /** @param {MouseEvent} event */
  function pixelOf({ clientX, clientY }) {
    const { left, top } = surface.getBoundingClientRect();
    return [clientX - left, clientY - top];
  }

  /** @type {(from: number[], to: number[], pans: boolean) => void} */
  function drag(from, to, pans) {
    if (pans) camera.carry(from, to);
    else camera.orbit((from[0] - to[0]) * RADIANS_A_PIXEL, (to[1] - from[1]) * RADIANS_A_PIXEL);
  }

  /** @param {PointerEvent} event */
  function onpointerdown(event) {
    pressed.set(event.pointerId, pixelOf(event));
    isDragging = pressed.size > 1;
    surface.setPointerCapture(event.pointerId);
  }

  /** @param {PointerEvent} event */
  function onpointermove(event) {
    const [from, to] = [pressed.get(event.pointerId), pixelOf(event)];
    if (!from) return event.pointerType === "touch" || hover(to);
    isDragging ||= Math.hypot(to[0] - from[0], to[1] - from[1]) > SLOP;
    if (!isDragging) return;
    const other = [...pressed].find(([id]) => id !== event.pointerId)?.[1];
    if (other) {
      const [before, after] = [pinch(other, from), pinch(other, to)];
      camera.orbit(after.angle - before.angle, 0);
      camera.carry(before.middle, after.middle, after.span / before.span);
    } else drag(from, to, event.shiftKey || event.buttons > 1);
    pressed.set(event.pointerId, to);
    moved();
  }

  /** @param {PointerEvent} event */
  function onpointerup(event) {
    const isTap = pressed.delete(event.pointerId) && !isDragging && event.button === 0;
    if (isTap) tap(pixelOf(event), event.pointerType === "touch");
  }

  /** @param {WheelEvent} event */
  function onwheel(event) {
    event.preventDefault();
    // A pinch on a touchpad comes as small turns of the wheel with the control key.
    const rate = ZOOM_RATES[event.deltaMode] * (event.ctrlKey ? 5 : 1);
    camera.carry(pixelOf(event), pixelOf(event), Math.exp(-event.deltaY * rate));
    moved();
  }

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const [way, factor] = [ARROWS[event.key], ZOOM_KEYS[event.key]];
    if ((!way && !factor) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    const middle = [surface.clientWidth / 2, surface.clientHeight / 2];
    if (way)
      drag(
        middle,
        middle.map((at, i) => at + KEY_PIXELS * way[i]),
        event.shiftKey,
      );
    else camera.carry(middle, middle, factor);
    moved();
  }

  set(surface, {
    onpointerdown,
    onpointermove,
    onpointerup,
    onpointercancel: (event) => pressed.delete(event.pointerId),
    onpointerleave: (event) => event.pointerType === "touch" || hover(),
    oncontextmenu: (event) => event.preventDefault(),
    onwheel,
    onkeydown,
  });
}
