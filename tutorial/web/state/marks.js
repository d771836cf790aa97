// One activity's outcomes and stars. The page only keeps what Python has said of them, live or ahead.

import { loadOutcomes, saveResults } from "./progress.js";

export class StoredMarks {
  /** @param {Setup["steps"]} keys  Under which each step is stored, by its id. @param {Setup["stepsUnder"]} [under] */
  constructor(keys, under) {
    this.keys = keys;
    this.under = under;
  }

  /** @param {string} step @returns {string | undefined} */
  keyOf(step) {
    if (this.under && step.startsWith(this.under)) return step;
    return Object.hasOwn(this.keys, step) ? this.keys[step] : undefined;
  }

  /** @returns {Record<string, string>} By step. */
  outcomes() {
    const stored = loadOutcomes();
    const steps = [...Object.keys(this.keys), ...(this.under ? stored.keys() : [])];
    return Object.fromEntries(
      steps.flatMap((step) => {
        const letters = stored.get(this.keyOf(step) ?? "");
        return letters === undefined ? [] : [[step, letters]];
      }),
    );
  }

  /** @param {Record<string, StepResult>} results @returns {boolean} Whether they will outlast the page. */
  keep(results) {
    const own = Object.entries(results).filter(([step]) => this.keyOf(step));
    return !own.length || saveResults(own.map(([step, result]) => [String(this.keyOf(step)), result]));
  }
}

/** Where each visit starts afresh, only this visit's outcomes count. What they earn is stored all the same. */
export class PassingMarks extends StoredMarks {
  /** @type {Record<string, string>} */
  own = {};

  outcomes() {
    return this.own;
  }

  /** @param {Record<string, StepResult>} results */
  keep(results) {
    const stored = super.outcomes();
    for (const [step, { outcomes, stars }] of Object.entries(results)) {
      super.keep({ [step]: { outcomes: (stored[step] ?? "") + outcomes.slice(this.own[step]?.length), stars } });
      this.own = { ...this.own, [step]: outcomes };
    }
    return true;
  }
}
