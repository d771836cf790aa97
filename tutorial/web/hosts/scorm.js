// This reports a lesson to a SCORM 1.2 runtime, such as Moodle's. All of a school's pupils share the page's origin, so
// only the runtime keeps the place, and the browser stores nothing.

import { loadOutcomes, saveResults } from "../state/progress.js";
import { useMemoryOnly, load, save } from "../state/storage.js";

const VERSION = 1;
/** The most that SCORM 1.2 allows in `cmi.suspend_data`. */
const MOST_DATA_CHARS = 4096;
/** How many of each step's outcomes are kept when all of them would not fit. */
const MOST_OUTCOMES = 4;

/** @typedef {Record<string, (...given: string[]) => string>} ScormApi */

/**
 * Return the runtime's API from this window, its opener or a window above either, or null.
 * @returns {ScormApi | null}
 */
export function findRuntime() {
  for (const start of [window, window.opener]) {
    for (let frame = start; frame; frame = frame.parent === frame ? null : frame.parent) {
      try {
        if (frame.API?.LMSInitialize) return frame.API;
      } catch {
        // That window is another site's.
      }
    }
  }
  return null;
}

/**
 * Return a different value for a field, one that does no harm if it is the last to arrive.
 * @param {string} name
 * @param {string} value
 */
function harmlessVariant(name, value) {
  if (name === "cmi.core.lesson_status") return "incomplete";
  if (name === "cmi.suspend_data") return value.length < MOST_DATA_CHARS ? `${value}|` : value.replace(/\|[^|]*$/, "");
  return `${value}.0`;
}

export class ScormAttempt {
  /**
   * @param {ScormApi} api
   * @param {Setup} setup
   * @param {import("./ahead.js").Precomputed} answers
   * @param {HandInBlock} lesson
   */
  constructor(api, setup, answers, lesson) {
    this.api = api;
    this.answers = answers;
    this.lesson = lesson;
    /** The storage key of the learner's place. */
    this.placeKey = `actions:${setup.key}`;
    this.began = Date.now();
    this.isOver = false;
    /** The values that were reported last. @type {Record<string, string>} */
    this.values = {};
    /** Whether the last commit failed, so that the runtime may lack what the learner has done. */
    this.isUnsent = false;
    useMemoryOnly();
    api.LMSInitialize("");
    this.isComplete = ["completed", "passed", "failed"].includes(api.LMSGetValue("cmi.core.lesson_status"));
    /** The mark of an attempt that was finished on an earlier visit, which may only be raised. */
    this.finishedScore = this.isComplete ? Number(api.LMSGetValue("cmi.core.score.raw")) || 0 : null;
    /** Whether the attempt counts. In a review, or for no credit, nothing is written. */
    this.isForCredit =
      !["review", "browse"].includes(api.LMSGetValue("cmi.core.lesson_mode")) &&
      api.LMSGetValue("cmi.core.credit") !== "no-credit";
    if (this.isForCredit && !this.isComplete) api.LMSSetValue("cmi.core.lesson_status", "incomplete");
    if (this.isForCredit) api.LMSSetValue("cmi.core.exit", "suspend");
    this.resume(api.LMSGetValue("cmi.suspend_data"));
    addEventListener("pagehide", () => this.finish());
    addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  }

  /**
   * Restore the marks and the place from the runtime's suspend data. Marks are kept by their steps' indexes, so those
   * of another edition are not taken.
   * @param {string} data
   */
  resume(data) {
    const [version, edition, marks = "", ...log] = data.split("|");
    if (version !== String(VERSION) || edition !== this.lesson.edition) return;
    const results = marks.split(",").map((outcomes, index) => {
      const { stars } = this.answers.scoring(outcomes);
      return /** @type {[string, StepResult]} */ ([this.lesson.keys[index], { outcomes, stars }]);
    });
    saveResults(results.filter(([key, { outcomes }]) => key && outcomes));
    const actions = log.filter(Boolean).map(decodeURIComponent);
    if (this.answers.answer({ log: actions, action: null })) save(this.placeKey, { actions });
  }

  /**
   * Return the suspend data: all the outcomes and the whole log, if they fit. Otherwise it has each step's first
   * outcomes and stars, and the start of the learner's step.
   */
  suspendData() {
    const stored = loadOutcomes();
    const marks = this.lesson.keys.map((key) => stored.get(key) ?? "");
    const log = (load(this.placeKey).actions ?? []).map(encodeURIComponent);
    /** @param {string} letters */
    const shorter = (letters) =>
      letters.length > MOST_OUTCOMES + 1
        ? letters.slice(0, MOST_OUTCOMES) + (this.answers.scoring(letters).stars || "")
        : letters;
    const whole = [VERSION, this.lesson.edition, marks.join(","), ...log].join("|");
    return whole.length <= MOST_DATA_CHARS
      ? whole
      : [VERSION, this.lesson.edition, marks.map(shorter).join(","), ...log.slice(0, 1)].join("|");
  }

  /** Return the keys of the steps that ask something, and that the learner has not tried. */
  untried() {
    const stored = loadOutcomes();
    return this.lesson.asked.filter((key) => !stored.get(key));
  }

  /**
   * Give the runtime the learner's place and mark. The attempt is complete once she is at the lesson's end, and has
   * tried every step.
   * @param {boolean} isAtEnd
   */
  report(isAtEnd) {
    if (this.isOver || !this.isForCredit) return;
    const stored = loadOutcomes();
    const tries = this.lesson.asked.map((key) => stored.get(key) ?? "");
    const right = tries.filter((letters) => this.answers.scoring(letters).isRight).length;
    const score = Math.round((100 * right) / tries.length);
    const isRaised = this.finishedScore === null || (tries.every(Boolean) && score > this.finishedScore);
    this.isComplete ||= isAtEnd && tries.every(Boolean);
    this.values = {
      "cmi.suspend_data": this.suspendData(),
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
    if (this.isOver || !this.isForCredit) return;
    if (this.isUnsent) {
      // Moodle takes a value for sent even if the request failed, and sends it again only once it has changed.
      this.set(
        Object.fromEntries(Object.entries(this.values).map(([name, value]) => [name, harmlessVariant(name, value)])),
      );
      this.send();
      this.set(this.values);
    }
    this.isUnsent = !this.send();
  }

  /** Commit once, and return whether that worked. */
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
    if (this.isForCredit) this.api.LMSSetValue("cmi.core.session_time", time);
    this.api.LMSFinish("");
  }
}
