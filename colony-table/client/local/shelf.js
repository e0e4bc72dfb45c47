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

/** @returns {Promise<IDBDatabase>} */
function connect() {
  const opening = indexedDB.open("colony", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
  const late = new Promise((_, reject) => setTimeout(reject, PATIENCE_MS));
  return Promise.race([resultOf(opening), late]);
}

export class Shelf {
  /** @type {IDBDatabase | undefined} */
  #database;
  /** The stored count, as this tab last knew it. */
  #commits = 0;
  /** @type {Map<string, string | null>} They go again with the next write, so no move is skipped. */
  #unsaved = new Map();

  /**
   * Gives every entry: none, if storage is blocked.
   * @returns {Promise<Record<string, string>>}
   */
  async open() {
    try {
      const database = await connect();
      const store = database.transaction(STORE).objectStore(STORE);
      const [commits = 0, keys, values] = await Promise.all([
        resultOf(store.get(COMMITS)),
        resultOf(store.getAllKeys(IDBKeyRange.lowerBound(""))),
        resultOf(store.getAll(IDBKeyRange.lowerBound(""))),
      ]);
      [this.#database, this.#commits] = [database, commits];
      return Object.fromEntries(keys.map((key, i) => [key, values[i]]));
    } catch {
      return {};
    }
  }

  /**
   * Makes all the changes or none. None is made if another tab has written since this one read.
   * @param {[key: string, value: string | null][]} writes
   * @returns {Promise<"saved" | "unsaved" | "displaced">}
   */
  async save(writes) {
    if (!this.#database) return "unsaved";
    for (const [key, value] of writes) this.#unsaved.set(key, value);
    let transaction;
    try {
      transaction = this.#database.transaction(STORE, "readwrite");
      const store = transaction.objectStore(STORE);
      if (((await resultOf(store.get(COMMITS))) ?? 0) !== this.#commits) return "displaced";
      store.put(this.#commits + 1, COMMITS);
      for (const [key, value] of this.#unsaved) {
        if (value === null) store.delete(key);
        else store.put(value, key);
      }
    } catch {
      if (transaction && !transaction.error) transaction.abort();
      return "unsaved";
    }
    if (!(await succeeds(transaction))) return "unsaved";
    this.#commits++;
    this.#unsaved.clear();
    return "saved";
  }
}
