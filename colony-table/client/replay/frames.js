// The positions of a record, fetched in parts. A long game has too many to keep, so only the log of
// each stays, and the parts that were last looked at.

/** @import { Client } from "../net/client.js" */
/** @import { Entry, Replies, ReplayFrame } from "../net/types.js" */
/** @typedef {Replies["replay"]} Part */

/** The table sends fewer if they are large. */
const PART = 256;
const MOST_KEPT = 4;

/** @type {(client: Client, source: object, from: number) => Promise<Part>} */
export const fetchPart = (client, source, from) =>
  client.request("replay", { source, from, count: PART });

export class Frames {
  /** @type {Entry[][]} By frame, as far as they have come. */
  logs = [];
  #client;
  #source;
  #total;
  /** @type {Part[]} The most recently used first. */
  #kept;
  /** @type {Promise<Part> | undefined} */
  #fetching;

  /**
   * @param {Client} client
   * @param {object} source
   * @param {Part} first
   */
  constructor(client, source, first) {
    this.#client = client;
    this.#source = source;
    this.#total = first.total;
    this.#kept = [first];
  }

  /**
   * Goes through the whole game once.
   * @param {AbortSignal} signal
   * @param {(part: Part) => void} onPart
   */
  async readThrough(signal, onPart) {
    while (this.logs.length < this.#total) {
      const part = this.logs.length
        ? await fetchPart(this.#client, this.#source, this.logs.length)
        : this.#kept[0];
      if (signal.aborted) return;
      if (this.logs.length && this.#kept.length < MOST_KEPT) this.#kept.push(part);
      this.logs.push(...part.frames.map(({ log }) => log));
      onPart(part);
    }
  }

  /** @type {(frame: number) => ReplayFrame | undefined} Nothing, if it must be fetched first. */
  at(frame) {
    const part = this.#kept.find(
      ({ from, frames }) => frame >= from && frame < from + frames.length,
    );
    if (part) this.#kept = [part, ...this.#kept.filter((other) => other !== part)];
    return part?.frames[frame - part.from];
  }

  /**
   * Fetches the part that has this frame, or waits for the one that is already on its way, so that a
   * drag of the slider asks for few.
   * @param {number} frame
   */
  async fetch(frame) {
    if (this.#fetching) return void (await this.#fetching);
    // A little before it too, for stepping back.
    const lead = Math.min(frame, Math.floor(this.#kept[0].frames.length / 4));
    const isNear = this.#kept[0].from === frame - lead;
    this.#fetching = fetchPart(this.#client, this.#source, isNear ? frame : frame - lead);
    const part = await this.#fetching.finally(() => (this.#fetching = undefined));
    this.#kept = [part, ...this.#kept].slice(0, MOST_KEPT);
  }
}
