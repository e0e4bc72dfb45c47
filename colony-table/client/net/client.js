// Speaks the table's protocol over any transport.

import { settings } from "../store/settings.js";

/** @import { Transport } from "./transport.js" */
/** @import { Events, GameInfo, Part, Replies } from "./types.js" */

const PROTOCOL = 1;
const UNNAMED = "Guest";
const BACK_OFF_MS = 500;

/** Requests that change nothing: they wait for a connection, and are sent again if it drops. */
const REPEATABLE = new Set([
  "menu",
  "walk",
  "board",
  "history",
  "replay",
  "analyse",
  "review",
  "export",
  "join",
  "leave",
]);

/** The table said no, or with the code `offline` could not be asked. */
export class Refusal extends Error {
  /** @param {{ code: string, message: string, parts?: Part[] }} refusal */
  constructor({ code, message, parts }) {
    super(message);
    this.code = code;
    /** The message with its seats apart, so that they can be named. */
    this.parts = parts;
  }
}

const offline = () =>
  new Refusal({ code: "offline", message: "the table cannot be reached just now" });

export class Client {
  #transport;
  #events = new EventTarget();
  #nextId = 1;
  /** @type {"starting" | "up" | "down"} */
  #state = "starting";
  /** @type {Map<number, { type: string, text: string, resolve: (reply: any) => void, reject: (error: Error) => void }>} */
  #waiting = new Map();
  /** @type {Promise<Replies["menu"]> | undefined} */
  #menu;

  /** @param {Transport} transport */
  constructor(transport) {
    this.#transport = transport;
    this.isShared = transport.isShared;
    transport.start({
      up: () => void this.#resume(),
      down: (why) => this.#suspend(why),
      receive: (text) => this.#receive(JSON.parse(text)),
    });
  }

  /**
   * Rejects with a `Refusal`.
   * @template {keyof Replies} Type
   * @param {Type} type
   * @param {object} [fields]
   * @returns {Promise<Replies[Type]>}
   */
  request(type, fields = {}) {
    if (this.#state === "down" && !REPEATABLE.has(type)) return Promise.reject(offline());
    const id = this.#nextId++;
    const text = JSON.stringify({ type, id, ...fields });
    return new Promise((resolve, reject) => {
      this.#waiting.set(id, { type, text, resolve, reject });
      if (this.#state === "up" || type === "hello") this.#transport.send(text);
    });
  }

  /**
   * @template {keyof Events} Type
   * @param {Type} type
   * @param {(message: Events[Type]) => unknown} listener
   * @param {AbortSignal} [signal]
   */
  on(type, listener, signal) {
    const unwrap = (/** @type {Event} */ event) =>
      listener(/** @type {CustomEvent} */ (event).detail);
    this.#events.addEventListener(type, unwrap, { signal });
  }

  menu() {
    this.#menu ??= this.request("menu").catch((error) => {
      this.#menu = undefined;
      throw error;
    });
    return this.#menu;
  }

  /**
   * @param {string} id
   * @returns {Promise<GameInfo>}
   */
  async game(id) {
    const game = (await this.menu()).games.find((game) => game.id === id);
    if (!game) throw new Error("this table has no such game");
    return game;
  }

  /**
   * Tells the table who is here, and keeps the token that it answers with.
   * @param {string} name
   */
  async greet(name) {
    const hello = {
      protocol: PROTOCOL,
      name: name || UNNAMED,
      token: this.#transport.token ?? (settings.get().token || null),
    };
    const { token } = await this.request("hello", hello);
    settings.update(this.#transport.token ? { name } : { name, token });
  }

  async #resume() {
    this.#state = "starting";
    try {
      await this.greet(settings.get().name);
    } catch (error) {
      if (error instanceof Refusal && error.code === "offline") return;
      throw error;
    }
    this.#state = "up";
    for (const { text } of this.#waiting.values()) this.#transport.send(text);
    this.#emit("connection", { isUp: true });
  }

  /** @param {string} why */
  #suspend(why) {
    this.#state = "down";
    for (const [id, { type, reject }] of this.#waiting) {
      if (REPEATABLE.has(type)) continue;
      this.#waiting.delete(id);
      reject(offline());
    }
    this.#emit("connection", { isUp: false, why });
  }

  /** @param {any} message */
  #receive(message) {
    const request = this.#waiting.get(message.id);
    if (message.id == null) return this.#emit(message.type, message);
    if (!request) return;
    if (message.code === "too_fast" && REPEATABLE.has(request.type)) {
      setTimeout(() => this.#state === "up" && this.#transport.send(request.text), BACK_OFF_MS);
      return;
    }
    this.#waiting.delete(message.id);
    if (message.type === "refused") request.reject(new Refusal(message));
    else request.resolve(message);
  }

  /** @type {(type: string, detail: object) => void} */
  #emit(type, detail) {
    this.#events.dispatchEvent(new CustomEvent(type, { detail }));
  }
}
