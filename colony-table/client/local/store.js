// The table's storage in IndexedDB.

const STORE = "store";
/** The key of the count of commits. No key of the table's is a number. */
const COMMITS = 0;
/** Some browsers never answer when storage is blocked. */
const PATIENCE_MS = 10_000;

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @type {(transaction: IDBTransaction) => Promise<boolean>} */
const succeeds = (transaction) =>
  new Promise((resolve) => {
    transaction.oncomplete = () => resolve(true);
    transaction.onabort = () => resolve(false);
  });

/** @type {(name: string) => Promise<IDBDatabase>} */
function connect(name) {
  const opening = indexedDB.open(name, 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
  const late = new Promise((_, reject) => setTimeout(reject, PATIENCE_MS));
  return Promise.race([resultOf(opening), late]);
}

export class Store {
  #name;
  /** @type {IDBDatabase | undefined} None, if storage is blocked. */
  #database;
  /** The stored count, as this tab last knew it. */
  #commits = 0;
  /** @type {Map<string, string>} All that the table has. */
  #entries = new Map();
  /** @type {Set<string>} These go again with the next write, so no move is skipped. */
  #unsaved = new Set();

  /** @param {string} name */
  constructor(name) {
    this.#name = name;
  }

  /**
   * Gives every entry: none, if storage is blocked.
   * @returns {Promise<Record<string, string>>}
   */
  async open() {
    try {
      const database = await this.#connect();
      const store = database.transaction(STORE).objectStore(STORE);
      const [commits = 0, keys, values] = await Promise.all([
        resultOf(store.get(COMMITS)),
        resultOf(store.getAllKeys(IDBKeyRange.lowerBound(""))),
        resultOf(store.getAll(IDBKeyRange.lowerBound(""))),
      ]);
      this.#database = database;
      this.#commits = commits;
      this.#entries = new Map(keys.map((key, i) => [String(key), values[i]]));
    } catch {
      // The first write reports it.
    }
    return Object.fromEntries(this.#entries);
  }

  /**
   * Makes all the changes or none. None is made if another tab has written since this one read.
   * @param {[key: string, value: string | null][]} writes
   * @returns {Promise<"saved" | "unsaved" | "displaced">}
   */
  async save(writes) {
    if (!this.#database) return "unsaved";
    for (const [key, value] of writes) {
      if (value === null) this.#entries.delete(key);
      else this.#entries.set(key, value);
      this.#unsaved.add(key);
    }
    let transaction;
    try {
      transaction = await this.#begin(this.#database);
      const store = transaction.objectStore(STORE);
      const commits = await resultOf(store.get(COMMITS));
      if (commits !== undefined && commits !== this.#commits) return "displaced";
      // Without a count the browser has emptied the store, and changes alone would make no game.
      for (const key of commits === undefined ? this.#entries.keys() : this.#unsaved) {
        if (this.#entries.has(key)) store.put(this.#entries.get(key), key);
        else store.delete(key);
      }
      store.put(this.#commits + 1, COMMITS);
    } catch {
      if (transaction && !transaction.error) transaction.abort();
      return "unsaved";
    }
    if (!(await succeeds(transaction))) return "unsaved";
    this.#commits++;
    this.#unsaved.clear();
    return "saved";
  }

  async #connect() {
    const database = await connect(this.#name);
    database.onversionchange = () => database.close();
    return database;
  }

  /**
   * A browser may close the connection at any time, as Safari does behind a tab in the background.
   * @param {IDBDatabase} database
   */
  async #begin(database) {
    try {
      return database.transaction(STORE, "readwrite");
    } catch {
      this.#database = await this.#connect();
      return this.#database.transaction(STORE, "readwrite");
    }
  }
}
