// The learners of this device. Each has her own keys, and one of them has her turn at it.

import { loadStars } from "./progress.js";
import { addressesAfter, addressOf, dropUnsaved, load, remove, save, whoseTurn } from "./storage.js";

export const LONGEST_NAME = 40;

/**
 * `key` is in the keys of all that is hers on this device. `id` goes with her to another.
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

/** In the order in which they were added. */
export function learners() {
  const keys = new Set([...addressesAfter(addressOf("learner:", "")), whoseTurn()]);
  return [...keys].map(learnerOf).sort((one, other) => one.added - other.added);
}

/** @param {Learner} learner */
export function countStars({ key }) {
  return Object.values(loadStars(key)).reduce((sum, stars) => sum + stars, 0);
}

/** The keys of all that she has done. @param {string} learner */
export function keysOf(learner) {
  return addressesAfter(addressOf("", learner));
}

/** With no invisible marks and no spare spaces. @param {string} typed */
export function tidyName(typed) {
  return typed
    .replace(/[\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]/g, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
}

/** Letter case does not count. @param {string} one @param {string} other */
export function isSameName(one, other) {
  return !one.localeCompare(other, undefined, { sensitivity: "accent" });
}

/** @param {string} name @param {string} [but]  A learner whose own name does not count. */
export function isTaken(name, but) {
  return learners().some((other) => other.key !== but && isSameName(other.name, name));
}

/** The key of the words that say why a learner cannot have this name, or "". @param {string} name @param {string} key */
export function nameFault(name, key) {
  if (!name) return "noName";
  if ([...name].length > LONGEST_NAME) return "longName";
  return isTaken(name, key) ? "takenName" : "";
}

/** What could not be written is not kept in the page either. @param {string} key @param {object} value @param {string} [learner] */
function saveOrDrop(key, value, learner) {
  const isKept = save(key, value, learner);
  if (!isKept) dropUnsaved(key, learner);
  return isKept;
}

/** @param {Learner} learner @returns {boolean} Whether it could be stored, as with all of these. */
export function saveLearner({ key, id, ...rest }, { orInThePage = false } = {}) {
  return (orInThePage ? save : saveOrDrop)(`learner:${key}`, { ...rest, id: id || randomId() });
}

/** One who was never named stays in the list if she has done anything. @param {string} key */
export function giveTurn(key) {
  const last = learnerOf(whoseTurn());
  const hasWorked = keysOf(last.key).some((each) => each !== "lessons");
  return (Boolean(last.id) || !hasWorked || saveLearner(last)) && saveOrDrop("turn", { learner: key });
}

/** It is then her turn. @param {Pick<Learner, "id" | "name" | "face">} about @param {Record<string, object>} values  By key. */
export function addLearner(about, values = {}) {
  const key = randomId();
  const isKept =
    saveLearner({ ...about, key, added: Date.now() }) &&
    Object.entries(values).every(([name, value]) => saveOrDrop(name, value, key)) &&
    giveTurn(key);
  if (!isKept) removeAll(key);
  return isKept;
}

/** @param {string} key */
function removeAll(key) {
  for (const name of [...keysOf(key), `learner:${key}`]) remove(name, key);
}

/** If it was her turn, it is then a newcomer's, and not that of a learner who has not asked for it. @param {string} key */
export function eraseLearner(key) {
  removeAll(key);
  if (whoseTurn() === key) save("turn", { learner: randomId() });
}
