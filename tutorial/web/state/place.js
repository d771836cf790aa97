// One activity's saved place. It belongs to the browser: each tab is only a window on it.

import { dropUnsaved, load, save, storedText } from "./storage.js";

/** @param {unknown} value @returns {value is string[]} */
function isTexts(value) {
  return Array.isArray(value) && value.every((each) => typeof each === "string");
}

export class SavedPlace {
  /** @param {string} activity */
  constructor(activity) {
    this.key = `actions:${activity}`;
    /** What was stored when this tab last read or wrote. */
    this.seen = storedText(this.key);
  }

  /** Whether another tab has written since. Then this one must read before it writes. */
  get stale() {
    return storedText(this.key) !== this.seen;
  }

  /** The actions that Python has answered, and each field's text that it has not. */
  read() {
    if (this.stale) dropUnsaved(this.key);
    this.seen = storedText(this.key);
    const { actions, typed } = load(this.key);
    return {
      actions: isTexts(actions) ? actions : [],
      typed: Array.isArray(typed) ? typed.filter((pair) => isTexts(pair) && pair.length === 2) : [],
    };
  }

  /** @param {string[]} actions @param {string[][]} typed @returns {boolean} Whether it will outlast the page. */
  write(actions, typed) {
    const kept = save(this.key, { actions, ...(typed.length ? { typed } : {}), time: Date.now() });
    this.seen = storedText(this.key);
    return kept;
  }
}
