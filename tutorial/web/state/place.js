// `SavedPlace` reads and writes one activity's saved place. The place belongs to the browser, and all its tabs share
// it.

import { dropUnsaved, load, save, storedText } from "./storage.js";

/** @param {unknown} value @returns {value is string[]} */
function isStringArray(value) {
  return Array.isArray(value) && value.every((item) => typeof item === "string");
}

export class SavedPlace {
  /** @param {string} activity */
  constructor(activity) {
    this.key = `actions:${activity}`;
    /** What was stored when this tab last read or wrote. */
    this.lastSeenText = storedText(this.key);
  }

  /**
   * Return whether another tab has written since this one last read or wrote. If so, this one must read before it
   * writes.
   */
  get stale() {
    return storedText(this.key) !== this.lastSeenText;
  }

  /** Return the actions that Python has answered, and each field's text that it has not. */
  read() {
    if (this.stale) dropUnsaved(this.key);
    this.lastSeenText = storedText(this.key);
    const { actions, typed } = load(this.key);
    return {
      actions: isStringArray(actions) ? actions : [],
      typed: Array.isArray(typed) ? typed.filter((pair) => isStringArray(pair) && pair.length === 2) : [],
    };
  }

  /**
   * Store the place, and return whether it will outlast the page.
   * @param {string[]} actions
   * @param {string[][]} typed
   * @returns {boolean}
   */
  write(actions, typed) {
    const isStored = save(this.key, { actions, ...(typed.length ? { typed } : {}), time: Date.now() });
    this.lastSeenText = storedText(this.key);
    return isStored;
  }
}
