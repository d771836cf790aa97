// This loads and saves what this page's learner has done: her stars, her outcomes and her tries.

import { load, save } from "./storage.js";

const STARS_EVENT = "cangkul-starred";
/** This is stored as the last page when there is none to continue. No notebook has this name. */
export const NO_PAGE = "/";

/** Return the most stars earned so far, by step. @param {string} [learner] @returns {Record<string, number>} */
export function loadStars(learner) {
  const entries = Object.entries(load("progress", learner).stars ?? {});
  return Object.fromEntries(entries.filter(([, count]) => [1, 2, 3].includes(count)));
}

/** Return the key of the step that was finished last. @returns {unknown} */
export function lastStep() {
  return load("progress").last;
}

/** Note that the learner is leaving a lesson to practise its last step's rule, so that Continue brings her back. */
export function noteDetour() {
  save("progress", { ...load("progress"), detour: lastStep() });
}

/** Return the key of the step after which the learner last left a lesson to practise. @returns {unknown} */
export function detourStep() {
  return load("progress").detour;
}

/**
 * Ask the browser not to erase this site's storage. Firefox is not asked, as it would put the question to the child.
 */
export function requestPersistentStorage() {
  if (!navigator.userAgent.includes("Firefox/")) navigator.storage?.persist?.().catch(() => {});
}

/**
 * Return whether the browser may erase the storage by itself. Safari does so after seven days of use with no visit to
 * the site, unless the site is on the home screen.
 */
export function mayBeErased() {
  return (
    navigator.vendor.startsWith("Apple") &&
    location.protocol !== "file:" &&
    !matchMedia("(display-mode: standalone)").matches
  );
}

/** Return each step's outcomes, a letter for each, by the step's key. @returns {Map<string, string>} */
export function loadOutcomes() {
  return new Map(Object.entries(load("progress").outcomes ?? {}).filter(([, letters]) => typeof letters === "string"));
}

/**
 * Store steps' results, each given with its step's key. Return whether they will outlast the page.
 * @param {[string, StepResult][]} results
 * @returns {boolean}
 */
export function saveResults(results) {
  const [progress, stars, outcomes] = [load("progress"), loadStars(), loadOutcomes()];
  for (const [key, result] of results) {
    if (!outcomes.has(key)) progress.began = { ...progress.began, [key]: Date.now() };
    outcomes.set(key, result.outcomes);
    if (!result.stars) continue;
    stars[key] = Math.max(result.stars, stars[key] ?? 0);
    progress.last = key;
  }
  const isStored = save("progress", { ...progress, stars, outcomes: Object.fromEntries(outcomes) });
  dispatchEvent(new Event(STARS_EVENT));
  requestPersistentStorage();
  return isStored;
}

/**
 * Call `changed` when a table of this same page has earned stars.
 * @param {() => void} changed
 * @param {AbortSignal} signal
 */
export function watchStars(changed, signal) {
  addEventListener(STARS_EVENT, changed, { signal });
}

/** Return the name of the page on which the learner last did something. */
export function lastPage() {
  return String(load("progress").page ?? "");
}

/** @param {string} page */
export function savePage(page) {
  if (page !== lastPage()) save("progress", { ...load("progress"), page });
}

/**
 * Return, for each drill, when it was last met and whether it was missed then.
 * @returns {Record<string, [number, boolean]>}
 */
export function loadTries() {
  const entries = Object.entries(load("progress").tries ?? {});
  return Object.fromEntries(
    entries.filter(([, tried]) => Array.isArray(tried) && tried.length === 2 && Number.isFinite(tried[0])),
  );
}

/** @param {Tried} tried */
export function saveTry({ key, missed }) {
  const tries = loadTries();
  save("progress", {
    ...load("progress"),
    tries: { ...tries, [key]: [Date.now(), missed ?? tries[key]?.[1] ?? false] },
  });
}

/** Store the numbers for a page's line on the map. The time lets two devices' progress be merged. @param {TileLine} tile */
export function saveTile({ page, numbers }) {
  save(`tile:${page}`, { numbers, time: Date.now() });
}

/** Return the numbers that a page has stored for its line on the map. @param {string} page @returns {Record<string, number>} */
export function loadTile(page) {
  const entries = Object.entries(load(`tile:${page}`).numbers ?? {});
  return Object.fromEntries(entries.filter(([, count]) => Number.isInteger(count)));
}
