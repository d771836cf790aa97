// A published page and an embed share these functions.

import { Precomputed } from "./ahead.js";

/**
 * Return the host for a published table. It gives an answer that was worked out ahead, or else asks Python.
 * @param {Published} table
 * @param {import("./python.js").Python} python
 * @param {Pick<Host, "page" | "link" | "watchAddress">} addresses
 * @returns {Host}
 */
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

/**
 * Return the address of a lesson's page, given the lesson's name, which may end in a #fragment.
 * @param {string} lesson
 * @param {string} lang
 */
export function pageAddress(lesson, lang) {
  return lesson.replace(/(?=#)|$/, `.html?lang=${lang}`);
}
