// A learner's progress as a file, to be opened on another device. docs/formats.md describes it.

import { addLearner, giveTurn, isTaken, keysOf, LONGEST_NAME, learners, tidyName } from "./learners.js";
import { isOfTheDevice, load, parsed, save, VERSION } from "./storage.js";

const KIND = "cangkul-learner";
const TEACHERS_KIND = "cangkul-teacher";
const FORMAT = 1;
const MOST_BYTES = 5_000_000; // More would not fit a browser's storage.

/** @param {import("./learners.js").Learner} learner */
export function learnerAsText({ key, id, name, face }) {
  const values = keysOf(key).map((each) => [each, load(each, key)]);
  const readable = values.filter(([, value]) => typeof value === "object" && value.version);
  return JSON.stringify({ kind: KIND, format: FORMAT, id, name, face, values: Object.fromEntries(readable) });
}

/** FileReader knows UTF-8, UTF-16 and their byte-order marks. @param {Blob} file @returns {Promise<string>} */
export function textOf(file) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(String(reader.result));
    reader.readAsText(file);
  });
}

/** A second Ani becomes Ani 2. @param {string} name */
function freeName(name) {
  let free = name;
  for (let count = 2; name && isTaken(free); count += 1) free = `${name} ${count}`;
  return free;
}

/**
 * Of two runs at one step, the one that began first. If that is not known, the worse first try stands.
 * @param {[string, number | undefined]} one  Its outcomes, and when it began. @param {[string, number | undefined]} other
 * @param {string} worstFirst  The letters of outcomes.
 */
function firstRun(one, other, worstFirst) {
  const [[letters, began], [otherLetters, otherBegan]] = [one, other];
  if (!letters || !otherLetters) return letters ? one : other;
  if (began && otherBegan && began !== otherBegan) return began < otherBegan ? one : other;
  if (letters[0] === otherLetters[0]) return otherLetters.startsWith(letters) ? other : one;
  return worstFirst.indexOf(letters[0]) < worstFirst.indexOf(otherLetters[0]) ? one : other;
}

/** Her progress here and in the file together. @param {Record<string, any>} own @param {Record<string, any>} filed @param {string} worstFirst */
function bothProgresses(own, filed, worstFirst) {
  /** @param {string} part @param {(key: string) => unknown} choose */
  const merged = (part, choose) =>
    Object.fromEntries(Object.keys({ ...own[part], ...filed[part] }).map((key) => [key, choose(key)]));
  /** @param {string} key */
  const run = (key) =>
    firstRun([own.outcomes?.[key], own.began?.[key]], [filed.outcomes?.[key], filed.began?.[key]], worstFirst);
  return {
    ...filed,
    ...own,
    outcomes: merged("outcomes", (key) => run(key)[0]),
    began: merged("began", (key) => run(key)[1]),
    stars: merged("stars", (key) => Math.max(own.stars?.[key] ?? 0, filed.stars?.[key] ?? 0)),
    tries: merged("tries", (key) => ((own.tries?.[key]?.[0] ?? -1) < filed.tries?.[key]?.[0] ? filed : own).tries[key]),
  };
}

/** Add a file's values to those of the learner whose file it is. Of two places in one activity, the later is kept.
 * @param {string} learner @param {[string, Record<string, any>][]} values @param {string} worstFirst */
function mergeInto(learner, values, worstFirst) {
  return values.every(([key, filed]) => {
    const own = load(key, learner);
    if (key === "progress") return save(key, bothProgresses(own, filed, worstFirst), learner);
    return (own.version && !(filed.time > (own.time ?? 0))) || save(key, filed, learner);
  });
}

/** Add the file's learner, or merge it into her if she is here. It is then her turn.
 * @param {File} file @param {string} worstFirst @returns {Promise<string>} The key of the words that say why not, or "". */
export async function openLearner(file, worstFirst) {
  if (file.size > MOST_BYTES) return "tooLarge";
  const read = parsed(await textOf(file));
  if (read?.kind !== KIND) return read?.kind === TEACHERS_KIND ? "teachersFile" : "notProgress";
  if (read.format > FORMAT) return "newer";
  const values = Object.entries(read.values ?? {});
  const isSound = read.values && values.every(([key, value]) => !isOfTheDevice(key) && value?.version === VERSION);
  if (read.format !== FORMAT || !isSound || typeof read.name !== "string") return "notProgress";
  const id = /^[0-9a-f]{10}$/.test(read.id) ? read.id : "";
  const name = tidyName(read.name).slice(0, LONGEST_NAME);
  const same = learners().find((learner) => id && learner.id === id);
  if (same) return mergeInto(same.key, values, worstFirst) && giveTurn(same.key) ? "" : "unsaved";
  return addLearner({ id, name: freeName(name), face: String(read.face ?? "") }, read.values) ? "" : "unsaved";
}
