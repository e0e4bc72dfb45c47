// Runs one search at a time in a worker of its own. A search is stopped by ending that worker.

export class Searches {
  #compiled;
  #onAnswer;
  /** @type {Worker | undefined} */
  #worker;
  /** @type {number | null} */
  #search = null;

  /**
   * @param {WebAssembly.Module} compiled
   * @param {(answer: { search: number, text: string }) => void} onAnswer The text is empty if the
   *   search broke down.
   */
  constructor(compiled, onAnswer) {
    this.#compiled = compiled;
    this.#onAnswer = onAnswer;
  }

  /** @param {{ search: number | null, question: string | null }} orders */
  follow({ search, question }) {
    if (this.#search !== null && this.#search !== search) this.stop();
    if (search === null || question === null) return;
    this.#search = search;
    this.#worker ??= new Worker(new URL("search-worker.js", import.meta.url), { type: "module" });
    this.#worker.onmessage = ({ data }) => {
      this.#search = null;
      this.#onAnswer({ search, text: data });
    };
    this.#worker.onerror = (event) => {
      // Or it would count as a fault of the table's worker too.
      event.preventDefault();
      console.error(event.message);
      this.stop();
      this.#onAnswer({ search, text: "" });
    };
    this.#worker.postMessage({ compiled: this.#compiled, question });
  }

  stop() {
    if (this.#worker) this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#search = null;
  }
}
