// What a published page and an embed share: a table's answers come from those worked out ahead, or else from Python.

import { Precomputed } from "./ahead.js";

/** @param {Published} table @param {import("./python.js").Python} python @param {Pick<Host, "page" | "link" | "watchAddress">} addresses
 * @returns {Host} */
export function hostFor({ description, ahead }, python, addresses) {
  const precomputed = new Precomputed(ahead);
  return {
    ask: async (message) => precomputed.answer(message) ?? python.ask(description, message),
    patience: 20_000, // On an old phone the coach can think for many seconds.
    ready: python.ready,
    failure: python.failure,
    ...addresses,
  };
}

/** The address of a lesson's page, given its name and perhaps #something. @param {string} lesson @param {string} lang */
export function pageAddress(lesson, lang) {
  return lesson.replace(/(?=#)|$/, `.html?lang=${lang}`);
}
