// This saves a learner's progress as a file, and opens such a file on another device. docs/formats.md describes it.

import { addLearner, giveTurn, isTaken, keysOf, LONGEST_NAME, learners, tidyName } from "./learners.js";
import { reviewsIn } from "./reviews.js";
import { isDeviceKey, load, parseOrNull, save, VERSION } from "./storage.js";

const KIND = "cangkul-learner";
const TEACHERS_KIND = "cangkul-teacher";
const FORMAT = 1;
const MOST_BYTES = 5_000_000; // More would not fit a browser's storage.

/** Return the text of a learner's file. @param {import("./learners.js").Learner} learner */
export function learnerAsText({ key, id, name, face }) {
  const values = keysOf(key).map((valueKey) => [valueKey, load(valueKey, key)]);
  const readable = values.filter(([, value]) => typeof value === "object" && value.version);
  return JSON.stringify({ kind: KIND, format: FORMAT, id, name, face, values: Object.fromEntries(readable) });
}

/**
 * Return a file's text. It uses FileReader, which knows UTF-8, UTF-16 and their byte-order marks.
 * @param {Blob} file
 * @returns {Promise<string>}
 */
export function textOf(file) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(String(reader.result));
    reader.readAsText(file);
  });
}

/** Return `name`, with a number added if it is taken. A second Ani becomes Ani 2. @param {string} name */
function freeName(name) {
  let free = name;
  for (let count = 2; name && isTaken(free); count += 1) free = `${name} ${count}`;
  return free;
}

/**
 * Return whichever of two runs at one step began first. If that is not known, return the one with the worse first try.
 * A run is its outcomes and the time when it began. `worstFirst` has the letters of outcomes, from worst to best.
 * @param {[string, number | undefined]} one
 * @param {[string, number | undefined]} other
 * @param {string} worstFirst
 */
function firstRun(one, other, worstFirst) {
  const [[letters, began], [otherLetters, otherBegan]] = [one, other];
  if (!letters || !otherLetters) return letters ? one : other;
  if (began && otherBegan && began !== otherBegan) return began < otherBegan ? one : other;
  if (letters[0] === otherLetters[0]) return otherLetters.startsWith(letters) ? other : one;
  return worstFirst.indexOf(letters[0]) < worstFirst.indexOf(otherLetters[0]) ? one : other;
}

/**
 * Merge a learner's progress on this device with her progress in a file.
 * @param {Record<string, any>} stored
 * @param {Record<string, any>} fromFile
 * @param {string} worstFirst
 */
function mergeProgress(stored, fromFile, worstFirst) {
  /** @param {string} part @param {(key: string) => unknown} choose */
  const merged = (part, choose) =>
    Object.fromEntries(Object.keys({ ...stored[part], ...fromFile[part] }).map((key) => [key, choose(key)]));
  /** @param {string} key */
  const run = (key) =>
    firstRun(
      [stored.outcomes?.[key], stored.began?.[key]],
      [fromFile.outcomes?.[key], fromFile.began?.[key]],
      worstFirst,
    );
  return {
    ...fromFile,
    ...stored,
    outcomes: merged("outcomes", (key) => run(key)[0]),
    began: merged("began", (key) => run(key)[1]),
    stars: merged("stars", (key) => Math.max(stored.stars?.[key] ?? 0, fromFile.stars?.[key] ?? 0)),
    reviews: Object.fromEntries(reviewsIn(stored.reviews, fromFile.reviews)),
    tries: merged(
      "tries",
      (key) => ((stored.tries?.[key]?.[0] ?? -1) < fromFile.tries?.[key]?.[0] ? fromFile : stored).tries[key],
    ),
  };
}

/**
 * Add a file's values to those of its learner, and return whether all were stored. Of two places in one activity, the
 * later is kept.
 * @param {string} learner
 * @param {[string, Record<string, any>][]} values
 * @param {string} worstFirst
 */
function mergeInto(learner, values, worstFirst) {
  return values.every(([key, fromFile]) => {
    const stored = load(key, learner);
    if (key === "progress") return save(key, mergeProgress(stored, fromFile, worstFirst), learner);
    const keepsStored = stored.version && !(fromFile.time > (stored.time ?? 0));
    return keepsStored || save(key, fromFile, learner);
  });
}

/**
 * Add the file's learner, or merge the file into her progress if she is on this device, and give her the turn. Return
 * the key of the message that says why that failed, or "".
 * @param {File} file
 * @param {string} worstFirst
 * @returns {Promise<string>}
 */
export async function openLearnerFile(file, worstFirst) {
  if (file.size > MOST_BYTES) return "tooLarge";
  const data = parseOrNull(await textOf(file));
  if (data?.kind !== KIND) return data?.kind === TEACHERS_KIND ? "teachersFile" : "notProgress";
  if (data.format > FORMAT) return "newer";
  const values = Object.entries(data.values ?? {});
  const isValid = data.values && values.every(([key, value]) => !isDeviceKey(key) && value?.version === VERSION);
  if (data.format !== FORMAT || !isValid || typeof data.name !== "string") return "notProgress";
  const id = /^[0-9a-f]{10}$/.test(data.id) ? data.id : "";
  const name = tidyName(data.name).slice(0, LONGEST_NAME);
  const existing = learners().find((learner) => id && learner.id === id);
  if (existing) return mergeInto(existing.key, values, worstFirst) && giveTurn(existing.key) ? "" : "unsaved";
  return addLearner({ id, name: freeName(name), face: String(data.face ?? "") }, data.values) ? "" : "unsaved";
}
