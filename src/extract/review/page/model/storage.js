// Keeps each row's state in the browser, under a key of its own, so that two tabs never undo each
// other's work on different rows.

import { parseJson, writeJson } from "../data/json.js";

const KEY_PREFIX = "ferrule-review/1/";

// Values are kept as JSON text, which the browser's parser leaves alone.
const convertValues = (state, convert) => ({
  confirmed: state.confirmed === true,
  edits: state.edits.map((edit) =>
    "value" in edit ? { ...edit, value: convert(edit.value) } : edit,
  ),
});

export class Store {
  /** Why corrections would not survive a reload: "refused", "full" or undefined. */
  failure;
  #rows;
  #unwritten = new Set();

  /** Restores the rows, and calls `onChange` whenever another tab has changed one. */
  constructor(rows, onChange) {
    this.#rows = new Map(rows.map((row) => [KEY_PREFIX + row.key, row]));
    this.#attempt(() => {
      for (const key of Object.keys(localStorage)) this.#read(key);
      localStorage.setItem(KEY_PREFIX, "");
      localStorage.removeItem(KEY_PREFIX);
    });
    addEventListener("storage", ({ key }) => {
      if (this.#read(key)) onChange(this.#rows.get(key));
    });
  }

  get hasUnwritten() {
    return this.#unwritten.size > 0;
  }

  /** Tries again any row that could not be written before. */
  write(changed) {
    this.#unwritten.add(changed);
    this.#attempt(() => {
      for (const row of this.#unwritten) {
        const [key, { edits, confirmed }] = [KEY_PREFIX + row.key, row.state];
        if (edits.length === 0 && !confirmed) localStorage.removeItem(key);
        else localStorage.setItem(key, JSON.stringify(convertValues(row.state, writeJson)));
        this.#unwritten.delete(row);
      }
    });
  }

  #read(key) {
    const row = this.#rows.get(key);
    if (!row) return false;
    const stored = localStorage.getItem(key);
    try {
      row.restore(stored ? convertValues(JSON.parse(stored), parseJson) : row.start);
    } catch {
      // Every local page may write to this storage. A damaged entry leaves its row as it started.
      row.restore(row.start);
    }
    return true;
  }

  #attempt(action) {
    try {
      action();
      this.failure = undefined;
    } catch (error) {
      this.failure = error.name === "QuotaExceededError" ? "full" : "refused";
    }
  }
}
