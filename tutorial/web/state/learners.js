// This keeps the list of this device's learners. Each has her own storage keys. The one who is using the device is said
// to have the turn.

import { loadStars } from "./progress.js";
import { addressSuffixes, addressOf, dropUnsaved, load, remove, save, whoseTurn } from "./storage.js";

export const LONGEST_NAME = 40;

/**
 * A learner's `key` is part of the address of each of her values on this device. Her `id` goes with her to another.
 * @typedef {{key: string, id: string, name: string, face: string, added: number}} Learner
 */

function randomId() {
  return Array.from(crypto.getRandomValues(new Uint8Array(5)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @param {string} key @returns {Learner} */
export function learnerOf(key) {
  const { id, name, face, added } = load(`learner:${key}`);
  return { key, id: String(id ?? ""), name: String(name ?? ""), face: String(face ?? ""), added: Number(added) || 0 };
}

/** Return the device's learners, in the order in which they were added. */
export function learners() {
  const keys = new Set([...addressSuffixes(addressOf("learner:", "")), whoseTurn()]);
  return [...keys].map(learnerOf).sort((one, other) => one.added - other.added);
}

/** @param {Learner} learner */
export function countStars({ key }) {
  return Object.values(loadStars(key)).reduce((sum, stars) => sum + stars, 0);
}

/** Return the keys of all that is stored for a learner. @param {string} learner */
export function keysOf(learner) {
  return addressSuffixes(addressOf("", learner));
}

/** Return a name without invisible marks or spare spaces. @param {string} typed */
export function tidyName(typed) {
  return typed
    .replace(/[\u200b\u200e\u200f\u061c\u202a-\u202e\u2060-\u2069\ufeff]/g, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
}

/** Return whether two names are the same, ignoring letter case. @param {string} one @param {string} other */
export function isSameName(one, other) {
  return !one.localeCompare(other, undefined, { sensitivity: "accent" });
}

/**
 * Return whether a learner has this name, other than the one whose key is `exceptKey`.
 * @param {string} name
 * @param {string} [exceptKey]
 */
export function isTaken(name, exceptKey) {
  return learners().some((other) => other.key !== exceptKey && isSameName(other.name, name));
}

/**
 * Return the key of the message that says why a learner cannot have this name, or "".
 * @param {string} name
 * @param {string} key
 */
export function nameFault(name, key) {
  if (!name) return "noName";
  if ([...name].length > LONGEST_NAME) return "longName";
  return isTaken(name, key) ? "takenName" : "";
}

/**
 * Store a value, and return whether that worked. If it did not, the value is not kept in memory either.
 * @param {string} key
 * @param {object} value
 * @param {string} [learner]
 */
function saveOrDrop(key, value, learner) {
  const isStored = save(key, value, learner);
  if (!isStored) dropUnsaved(key, learner);
  return isStored;
}

/**
 * Store a learner, giving her an id if she has none, and return whether that worked. With `orInMemory`, she is kept in
 * memory if it did not.
 * @param {Learner} learner
 * @returns {boolean}
 */
export function saveLearner({ key, id, ...details }, { orInMemory = false } = {}) {
  return (orInMemory ? save : saveOrDrop)(`learner:${key}`, { ...details, id: id || randomId() });
}

/**
 * Give a learner the turn, and return whether that was stored. If the last learner was never named but has done
 * anything, she is saved, so that she stays in the list.
 * @param {string} key
 */
export function giveTurn(key) {
  const last = learnerOf(whoseTurn());
  const hasWorked = keysOf(last.key).some((valueKey) => valueKey !== "lessons");
  const isLastSafe = Boolean(last.id) || !hasWorked || saveLearner(last);
  return isLastSafe && saveOrDrop("turn", { learner: key });
}

/**
 * Add a learner with these values, by key, and give her the turn. Return whether it could all be stored.
 * @param {Pick<Learner, "id" | "name" | "face">} about
 * @param {Record<string, object>} values
 */
export function addLearner(about, values = {}) {
  const key = randomId();
  const isStored =
    saveLearner({ ...about, key, added: Date.now() }) &&
    Object.entries(values).every(([name, value]) => saveOrDrop(name, value, key)) &&
    giveTurn(key);
  if (!isStored) removeAll(key);
  return isStored;
}

/** @param {string} key */
function removeAll(key) {
  for (const name of [...keysOf(key), `learner:${key}`]) remove(name, key);
}

/**
 * Erase a learner and all her values. If she had the turn, it goes to the first of the others, or else to a new,
 * unnamed learner.
 * @param {string} key
 */
export function eraseLearner(key) {
  removeAll(key);
  const firstOther = learners().find((learner) => learner.key !== key);
  if (whoseTurn() === key) save("turn", { learner: firstOther?.key ?? randomId() });
}
