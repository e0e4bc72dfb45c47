// Every sound, made from oscillators.

import { settings } from "../store/settings.js";

/**
 * @typedef {object} Tone
 * @property {number} hz
 * @property {number} [to] The pitch that it glides to.
 * @property {number} [at] Seconds from now.
 * @property {number} [length] In seconds.
 * @property {number} [gain]
 * @property {OscillatorType} [wave]
 */

const PENTATONIC = [523, 587, 659, 784, 880, 1047, 1175, 1319];

/** @type {(pitches: number[], step: number, length: number, at?: number) => Tone[]} */
const run = (pitches, step, length, at = 0) =>
  pitches.map((hz, i) => ({ hz, at: at + i * step, length, gain: 0.09, wave: "triangle" }));

/** @satisfies {Record<string, (count: number) => Tone[]>} */
const SOUNDS = {
  select: () => [{ hz: 620, to: 700, length: 0.06, gain: 0.07 }],
  place: () => [{ hz: 240, to: 560, length: 0.13, gain: 0.2 }],
  jump: () => [
    { hz: 260, to: 820, length: 0.2, gain: 0.09 },
    { hz: 300, to: 150, at: 0.24, length: 0.1, gain: 0.2 },
  ],
  flips: (count) => run(PENTATONIC.slice(0, count), 0.055, 0.16, 0.22),
  pass: () => run([392, 330], 0.13, 0.2),
  refuse: () => [{ hz: 170, to: 130, length: 0.14, gain: 0.12, wave: "triangle" }],
  chat: () => run([880, 1175], 0.07, 0.1),
  tick: () => [{ hz: 1000, length: 0.04, gain: 0.06 }],
  win: () => run([523, 659, 784, 1047, 1319], 0.11, 0.5),
  draw: () => run([440, 494, 440], 0.15, 0.35),
  loss: () => run([392, 349, 311, 262], 0.17, 0.45),
};

/** @type {AudioContext | undefined} */
let context;

/**
 * Plays tones, unless the player has muted the game or not yet touched the page.
 * @param {Tone[]} tones
 */
export function playTones(tones) {
  if (settings.get().muted || navigator.userActivation?.hasBeenActive === false) return;
  context ??= new AudioContext();
  if (context.state === "suspended") void context.resume();
  for (const { hz, to = hz, at = 0, length = 0.15, gain = 0.1, wave = "sine" } of tones) {
    const start = context.currentTime + at;
    const oscillator = new OscillatorNode(context, { type: wave });
    oscillator.frequency.setValueAtTime(hz, start).exponentialRampToValueAtTime(to, start + length);
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(gain, start + 0.008)
      .exponentialRampToValueAtTime(0.001, start + length);
    oscillator.connect(envelope).connect(context.destination);
    oscillator.start(start);
    oscillator.stop(start + length);
  }
}

/**
 * @param {keyof typeof SOUNDS} name
 * @param {number} [count] How many pieces changed hands.
 */
export function play(name, count = 1) {
  playTones(SOUNDS[name](count));
}
