// What each event sounds like.

import { playTones } from "../../client.js";

/** @import { Tone } from "../../client.js" */

/** @type {(hz: number, at: number, gain?: number) => Tone} */
const knock = (hz, at, gain = 0.2) => ({
  hz,
  to: hz / 2,
  at,
  length: 0.07,
  gain,
  wave: "triangle",
});

/** @type {(pitches: number[], step: number, at?: number) => Tone[]} */
const chime = (pitches, step, at = 0) =>
  pitches.map((hz, i) => ({ hz, at: at + i * step, length: 0.28, gain: 0.07 }));

const coins = chime([1319, 1760], 0.07);
const flourish = chime([440, 554, 659, 880], 0.06);

/** @type {Record<string, Tone[] | undefined>} By an action's type, or else by what is meant. */
const SOUNDS = {
  dice: [0, 0.05, 0.17, 0.24, 0.36, 0.41, 0.52, 0.6].map((at, i) =>
    knock(900 + 370 * ((i * 5) % 3), at, 0.16 - 0.015 * i),
  ),
  road: [knock(320, 0.22)],
  settlement: [knock(260, 0.22), knock(330, 0.34), ...chime([659], 0, 0.36)],
  city: [knock(190, 0.22), knock(240, 0.34), ...chime([523, 659, 784], 0.08, 0.36)],
  robber: [147, 139, 110].map((hz, i) => ({
    hz,
    at: 0.15 * i,
    length: 0.3,
    gain: 0.06,
    wave: "sawtooth",
  })),
  theft: [{ hz: 900, to: 260, length: 0.2, gain: 0.08 }],
  discard: [{ hz: 330, to: 160, length: 0.22, gain: 0.1, wave: "triangle" }],
  draw: [{ hz: 400, to: 1200, length: 0.14, gain: 0.06 }],
  knight: chime([392, 392, 587], 0.1),
  road_building: flourish,
  plenty: flourish,
  monopoly: flourish,
  offer: chime([698, 880], 0.1),
  bank_trade: coins,
  confirm: coins,
  income: chime([784, 988, 1175], 0.06),
  award: chime([523, 659, 784, 1047], 0.1, 0.4),
  turn: chime([587, 880], 0.13),
};

/** @param {string} name */
export function sound(name) {
  const tones = SOUNDS[name];
  if (tones) playTones(tones);
}
