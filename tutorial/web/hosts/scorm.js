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

/** Another value that does no harm if it is the last to arrive. @param {string} name @param {string} value */
function respelled(name, value) {
  if (name === "cmi.core.lesson_status") return "incomplete";
  if (name === "cmi.suspend_data") return value.length < MOST_DATA ? `${value}|` : value.replace(/\|[^|]*$/, "");
  return `${value}.0`;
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
    /** What it has reported last. @type {Record<string, string>} */
    this.values = {};
    /** Its last commit failed, so the runtime may lack what she has done. */
    this.isUnsent = false;
    keepInThePage();
    api.LMSInitialize("");
    this.isComplete = ["completed", "passed", "failed"].includes(api.LMSGetValue("cmi.core.lesson_status"));
    /** The mark of an attempt that was finished on an earlier visit, which may only be raised. */
    this.finishedScore = this.isComplete ? Number(api.LMSGetValue("cmi.core.score.raw")) || 0 : null;
    /** In a review, or for no credit, nothing is written. */
    this.counts =
      !["review", "browse"].includes(api.LMSGetValue("cmi.core.lesson_mode")) &&
      api.LMSGetValue("cmi.core.credit") !== "no-credit";
    if (this.counts && !this.isComplete) api.LMSSetValue("cmi.core.lesson_status", "incomplete");
    if (this.counts) api.LMSSetValue("cmi.core.exit", "suspend");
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

  /** The keys of the steps that ask something, and that she has not tried. */
  untried() {
    const stored = loadOutcomes();
    return this.lesson.asked.filter((key) => !stored.get(key));
  }

  /** Give the runtime her place and her mark. It is complete once she is at its end, and has tried every step.
   * @param {boolean} isAtEnd */
  report(isAtEnd) {
    if (this.isOver || !this.counts) return;
    const stored = loadOutcomes();
    const tries = this.lesson.asked.map((key) => stored.get(key) ?? "");
    const right = tries.filter((letters) => this.answers.scoring(letters).isRight).length;
    const score = Math.round((100 * right) / tries.length);
    const isRaised = this.finishedScore === null || (tries.every(Boolean) && score > this.finishedScore);
    this.isComplete ||= isAtEnd && tries.every(Boolean);
    this.values = {
      "cmi.suspend_data": this.suspended(),
      ...(tries.some(Boolean) && isRaised
        ? { "cmi.core.score.min": "0", "cmi.core.score.max": "100", "cmi.core.score.raw": String(score) }
        : {}),
      ...(this.isComplete && this.finishedScore === null ? { "cmi.core.lesson_status": "completed" } : {}),
    };
    this.set(this.values);
  }

  /** @param {Record<string, string>} values */
  set(values) {
    for (const [name, value] of Object.entries(values)) this.api.LMSSetValue(name, value);
  }

  /** Have the runtime send what it has been given. That blocks the page until the server has answered. */
  commit() {
    if (this.isOver || !this.counts) return;
    if (this.isUnsent) {
      // Moodle takes a value for sent even if the request failed, and sends it again only once it has changed.
      this.set(Object.fromEntries(Object.entries(this.values).map(([name, value]) => [name, respelled(name, value)])));
      this.send();
      this.set(this.values);
    }
    this.isUnsent = !this.send();
  }

  send() {
    try {
      return String(this.api.LMSCommit("")) === "true";
    } catch {
      return false; // Moodle's request throws when the network has gone.
    }
  }

  finish() {
    if (this.isOver) return;
    if (this.isUnsent) this.commit();
    this.isOver = true;
    const seconds = Math.floor((Date.now() - this.began) / 1000);
    const parts = [Math.min(seconds / 3600, 9999), (seconds / 60) % 60, seconds % 60];
    const time = parts.map((part) => String(Math.floor(part)).padStart(2, "0")).join(":");
    if (this.counts) this.api.LMSSetValue("cmi.core.session_time", time);
    this.api.LMSFinish("");
  }
}
