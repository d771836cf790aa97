// These classes keep one activity's outcomes and stars. The page scores nothing itself: it only keeps what Python has
// said of them, live or worked out ahead.

import { loadOutcomes, saveResults } from "./progress.js";

export class StoredMarks {
  /**
   * `keys` has each step's storage key, by its id. A step whose id begins with `idPrefix` is stored under that id.
   * @param {Setup["steps"]} keys
   * @param {Setup["stepsUnder"]} [idPrefix]
   */
  constructor(keys, idPrefix) {
    this.keys = keys;
    this.idPrefix = idPrefix;
  }

  /**
   * Return a step's storage key, or undefined if the step is not stored.
   * @param {string} step
   * @returns {string | undefined}
   */
  keyOf(step) {
    if (this.idPrefix && step.startsWith(this.idPrefix)) return step;
    return Object.hasOwn(this.keys, step) ? this.keys[step] : undefined;
  }

  /** Return the stored outcomes of this activity's steps, by step. @returns {Record<string, string>} */
  outcomes() {
    const stored = loadOutcomes();
    const steps = [...Object.keys(this.keys), ...(this.idPrefix ? stored.keys() : [])];
    return Object.fromEntries(
      steps.flatMap((step) => {
        const letters = stored.get(this.keyOf(step) ?? "");
        return letters === undefined ? [] : [[step, letters]];
      }),
    );
  }

  /**
   * Store the results of this activity's steps, and return whether they will outlast the page.
   * @param {Record<string, StepResult>} results
   * @returns {boolean}
   */
  keep(results) {
    const storable = Object.entries(results).filter(([step]) => this.keyOf(step));
    return !storable.length || saveResults(storable.map(([step, result]) => [String(this.keyOf(step)), result]));
  }
}

/**
 * These marks are for a table that starts afresh on each visit. Only this visit's outcomes are sent to Python, but what
 * they earn is stored all the same.
 */
export class VisitMarks extends StoredMarks {
  /** This visit's outcomes, by step. @type {Record<string, string>} */
  visitOutcomes = {};

  outcomes() {
    return this.visitOutcomes;
  }

  /** @param {Record<string, StepResult>} results */
  keep(results) {
    const stored = super.outcomes();
    for (const [step, { outcomes, stars }] of Object.entries(results)) {
      super.keep({
        [step]: { outcomes: (stored[step] ?? "") + outcomes.slice(this.visitOutcomes[step]?.length), stars },
      });
      this.visitOutcomes = { ...this.visitOutcomes, [step]: outcomes };
    }
    return true;
  }
}
