// A learner's progress as a file, to be opened on another device. docs/formats.md describes it.

import { addLearner, isTaken, keysOf, LONGEST_NAME, learners, tidyName } from "./learners.js";
import { isOfTheDevice, load, parsed, VERSION } from "./storage.js";

const KIND = "cangkul-learner";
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

/** Add the file's learner, and replace nothing. @param {File} file @returns {Promise<string>} The key of the words that say why not, or "". */
export async function openLearner(file) {
  if (file.size > MOST_BYTES) return "tooLarge";
  const read = parsed(await textOf(file));
  if (read?.kind !== KIND) return "notProgress";
  if (read.format > FORMAT) return "newer";
  const values = Object.entries(read.values ?? {});
  const isSound = read.values && values.every(([key, value]) => !isOfTheDevice(key) && value?.version === VERSION);
  if (read.format !== FORMAT || !isSound || typeof read.name !== "string") return "notProgress";
  const isFree = /^[0-9a-f]{10}$/.test(read.id) && !learners().some(({ id }) => id === read.id);
  const name = freeName(tidyName(read.name).slice(0, LONGEST_NAME));
  return addLearner({ id: isFree ? read.id : "", name, face: String(read.face ?? "") }, read.values) ? "" : "unsaved";
}
