// A SCORM 1.2 runtime, such as Moodle's. All of a school's pupils share the page's origin, so it alone keeps the place.

import { loadOutcomes, saveResults } from "../state/progress.js";
import { keepInThePage, load, save } from "../state/storage.js";

const VERSION = 1;
const MOST_DATA = 4096; // Characters.
const MOST_LETTERS = 4; // Of a step's outcomes, where all of them would not fit.

/** @typedef {Record<string, (...given: string[]) => string>} ScormApi */

/** In a window above this one, or above the one that opened it. @returns {ScormApi | null} */
export function findRuntime() {
  for (const start of [window, window.opener]) {
    for (let each = start; each; each = each.parent === each ? null : each.parent) {
      try {
        if (each.API?.LMSInitialize) return each.API;
      } catch {
        // That window is another site's.
      }
    }
  }
  return null;
}

export class ScormAttempt {
  /** @param {ScormApi} api @param {Setup} setup @param {import("./ahead.js").Precomputed} answers @param {HandInBlock} lesson */
  constructor(api, setup, answers, lesson) {
    this.api = api;
    this.answers = answers;
    this.lesson = lesson;
    this.place = `actions:${setup.key}`;
    this.began = Date.now();
    this.isOver = false;
    keepInThePage();
    api.LMSInitialize("");
    this.isComplete = ["completed", "passed", "failed"].includes(api.LMSGetValue("cmi.core.lesson_status"));
    if (!this.isComplete) api.LMSSetValue("cmi.core.lesson_status", "incomplete");
    api.LMSSetValue("cmi.core.exit", "suspend");
    this.resume(api.LMSGetValue("cmi.suspend_data"));
    addEventListener("pagehide", () => this.finish());
    addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  }

  /** Marks are kept by their steps' places, so those of another edition are not taken. @param {string} data */
  resume(data) {
    const [version, edition, marks = "", ...log] = data.split("|");
    if (version !== String(VERSION) || edition !== this.lesson.edition) return;
    const results = marks
      .split(",")
      .map(
        (outcomes, place) =>
          /** @type {[string, StepResult]} */ ([
            this.lesson.keys[place],
            { outcomes, stars: this.answers.scoring(outcomes).stars },
          ]),
      );
    saveResults(results.filter(([key, { outcomes }]) => key && outcomes));
    const actions = log.filter(Boolean).map(decodeURIComponent);
    if (this.answers.answer({ log: actions, action: null })) save(this.place, { actions });
  }

  /** The whole of it if that fits, and otherwise each step's first outcomes and stars, and the start of her step. */
  suspended() {
    const stored = loadOutcomes();
    const marks = this.lesson.keys.map((key) => stored.get(key) ?? "");
    const log = (load(this.place).actions ?? []).map(encodeURIComponent);
    /** @param {string} letters */
    const shorter = (letters) =>
      letters.length > MOST_LETTERS + 1
        ? letters.slice(0, MOST_LETTERS) + (this.answers.scoring(letters).stars || "")
        : letters;
    const whole = [VERSION, this.lesson.edition, marks.join(","), ...log].join("|");
    return whole.length <= MOST_DATA
      ? whole
      : [VERSION, this.lesson.edition, marks.map(shorter).join(","), ...log.slice(0, 1)].join("|");
  }

  /** It is complete once she is at its end, and has tried every step that asks something. @param {boolean} isAtEnd */
  report(isAtEnd) {
    if (this.isOver) return;
    const { api } = this;
    const stored = loadOutcomes();
    const tries = this.lesson.asked.map((key) => stored.get(key) ?? "");
    const right = tries.filter((letters) => this.answers.scoring(letters).isRight).length;
    api.LMSSetValue("cmi.suspend_data", this.suspended());
    if (tries.some(Boolean)) {
      api.LMSSetValue("cmi.core.score.min", "0");
      api.LMSSetValue("cmi.core.score.max", "100");
      api.LMSSetValue("cmi.core.score.raw", String(Math.round((100 * right) / tries.length)));
    }
    if (!this.isComplete && isAtEnd && tries.every(Boolean)) {
      this.isComplete = true;
      api.LMSSetValue("cmi.core.lesson_status", "completed");
    }
    api.LMSCommit("");
  }

  finish() {
    if (this.isOver) return;
    this.isOver = true;
    const seconds = Math.floor((Date.now() - this.began) / 1000);
    const parts = [Math.min(seconds / 3600, 9999), (seconds / 60) % 60, seconds % 60];
    this.api.LMSSetValue(
      "cmi.core.session_time",
      parts.map((part) => String(Math.floor(part)).padStart(2, "0")).join(":"),
    );
    this.api.LMSFinish("");
  }
}
