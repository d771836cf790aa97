// This keeps the counts of good choices in the learner's reviewed games. Python has done the counting.

import { load, save } from "./storage.js";

/** So many games are kept. The map shows fewer, but a game must be remembered if it is not to count again. */
const MOST_GAMES = 100;

/** @typedef {[time: number, good: number, total: number]} Counts */

/**
 * Return the readable games of one or more `reviews` values, the oldest first. Of a game in several, the first stands.
 * @param {...unknown} stored
 * @returns {[string, Counts][]}
 */
export function reviewsIn(...stored) {
  const games = stored
    .flatMap((reviews) => Object.entries(reviews ?? {}))
    .filter(([, counts]) => Array.isArray(counts) && counts.length === 3 && counts.every(Number.isInteger))
    .filter(([, [, good, total]]) => total > 0 && good >= 0 && good <= total)
    .sort(([, [one]], [, [other]]) => one - other);
  return games.filter(([key], index) => games.findIndex(([other]) => other === key) === index).slice(-MOST_GAMES);
}

/** Return the counts of the learner's reviewed games, the oldest first. */
export function loadReviews() {
  return reviewsIn(load("progress").reviews).map(([, [, good, total]]) => ({ good, total }));
}

/** Store a game's counts, unless that game has been counted already. @param {Reviewed} reviewed */
export function saveReview({ key, good, total }) {
  const progress = load("progress");
  const games = reviewsIn(progress.reviews);
  if (games.some(([other]) => other === key)) return;
  // A clock that has been put back must not make the newest game the oldest.
  const time = Math.max(Date.now(), ...games.map(([, [earlier]]) => earlier + 1));
  const reviews = Object.fromEntries(reviewsIn(progress.reviews, { [key]: [time, good, total] }));
  save("progress", { ...progress, reviews });
}
