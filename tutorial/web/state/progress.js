// What this page's learner has done: her stars, her outcomes and her tries.

import { load, save } from "./storage.js";

const STARRED = "cangkul-starred";
export const NOWHERE = "/"; // In place of a last page. No notebook has this name.

/** The best stars earned so far, by step. @param {string} [learner] @returns {Record<string, number>} */
export function loadStars(learner) {
  const entries = Object.entries(load("progress", learner).stars ?? {});
  return Object.fromEntries(entries.filter(([, count]) => [1, 2, 3].includes(count)));
}

/** The step that was finished last. @returns {unknown} */
export function lastStep() {
  return load("progress").last;
}

/** She is leaving a lesson for more practice at that step's rule, and Continue should bring her back. */
export function noteDetour() {
  save("progress", { ...load("progress"), detour: lastStep() });
}

/** @returns {unknown} */
export function detourStep() {
  return load("progress").detour;
}

/** A browser may erase a site's storage unless it is asked to keep it. Firefox would put the question to the child. */
export function askToLast() {
  if (!navigator.userAgent.includes("Firefox/")) navigator.storage?.persist?.().catch(() => {});
}

/** Safari erases a site's storage after seven days of use with no visit, unless it is on the home screen. */
export function mayBeErased() {
  return (
    navigator.vendor.startsWith("Apple") &&
    location.protocol !== "file:" &&
    !matchMedia("(display-mode: standalone)").matches
  );
}

/** Each step's outcomes, a letter for each, by its key. @returns {Map<string, string>} */
export function loadOutcomes() {
  return new Map(Object.entries(load("progress").outcomes ?? {}).filter(([, letters]) => typeof letters === "string"));
}

/** @param {[string, StepResult][]} results  By key. @returns {boolean} Whether they will outlast the page. */
export function saveResults(results) {
  const [progress, stars, outcomes] = [load("progress"), loadStars(), loadOutcomes()];
  for (const [key, result] of results) {
    if (!outcomes.has(key)) progress.began = { ...progress.began, [key]: Date.now() };
    outcomes.set(key, result.outcomes);
    if (!result.stars) continue;
    stars[key] = Math.max(result.stars, stars[key] ?? 0);
    progress.last = key;
  }
  const kept = save("progress", { ...progress, stars, outcomes: Object.fromEntries(outcomes) });
  dispatchEvent(new Event(STARRED));
  askToLast();
  return kept;
}

/** Call `changed` when a table of this same page has earned stars. @param {() => void} changed @param {AbortSignal} signal */
export function watchStars(changed, signal) {
  addEventListener(STARRED, changed, { signal });
}

/** The page on which the learner last did something. */
export function lastPage() {
  return String(load("progress").page ?? "");
}

/** @param {string} page */
export function savePage(page) {
  if (page !== lastPage()) save("progress", { ...load("progress"), page });
}

/** For each drill, when it was last met and whether it was missed then. @returns {Record<string, [number, boolean]>} */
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
