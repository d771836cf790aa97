// What the browser remembers. Storage that is damaged or missing costs only what was in it.

const VERSION = 1;
const PREFIX = "cangkul:";
const STARRED = "cangkul-starred";

/** Stands in for localStorage, for as long as the page lives, where that cannot be written. */
const fallback = new Map();

/** The text under a key, or null. @param {string} key */
export function storedText(key) {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** @param {string} key @returns {any} */
function read(key) {
  try {
    return JSON.parse(storedText(key) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} key @returns {Record<string, any>} */
export function load(key) {
  const value = fallback.get(key) ?? read(key);
  return value?.version === VERSION ? value : {};
}

/** @param {string} key @param {object} value @returns {boolean} Whether it will outlast the page. */
export function save(key, value) {
  const versioned = { ...value, version: VERSION };
  try {
    // A later release's value is left whole for that release to open again.
    if (read(key)?.version > VERSION) throw new RangeError();
    localStorage.setItem(PREFIX + key, JSON.stringify(versioned));
    fallback.delete(key);
    return true;
  } catch {
    fallback.set(key, versioned);
    return false;
  }
}

/** Give up what could not be written, since another tab has written something newer. @param {string} key */
export function dropUnsaved(key) {
  fallback.delete(key);
}

/**
 * Call `changed` whenever another tab or page may have written. A hidden tab hears of it when it is shown.
 * @param {() => void} changed
 * @param {AbortSignal} signal
 */
export function watchStorage(changed, signal) {
  const check = () => document.hidden || changed();
  for (const name of ["storage", "pageshow"]) addEventListener(name, check, { signal });
  document.addEventListener("visibilitychange", check, { signal });
}

/** The keys of the stars and of every saved place. */
function learnersKeys() {
  const keys = [...fallback.keys()];
  try {
    keys.push(...Object.keys(localStorage).flatMap((key) => (key.startsWith(PREFIX) ? key.slice(PREFIX.length) : [])));
  } catch {
    // Storage is denied, so the fallback has all that there is.
  }
  return keys.filter((key) => key !== "settings" && key !== "lessons");
}

export function hasLearner() {
  return learnersKeys().length > 0;
}

/** Make way for the next pupil. The language and the sound are the class's, and stay. */
export function forgetLearner() {
  for (const key of learnersKeys()) {
    fallback.delete(key);
    if (storedText(key) !== null) localStorage.removeItem(PREFIX + key);
  }
  const { lang, sound } = load("settings");
  save("settings", { lang, sound });
}

/** The best stars earned so far, by step. @returns {Record<string, number>} */
export function loadStars() {
  const entries = Object.entries(load("progress").stars ?? {});
  return Object.fromEntries(entries.filter(([, count]) => [1, 2, 3].includes(count)));
}

/** The step that was finished last. @returns {unknown} */
export function lastStep() {
  return load("progress").last;
}

/** A browser may erase a site's storage unless it is asked to keep it. Firefox would put the question to the child. */
function askToLast() {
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

/** @param {string} name @returns {boolean | undefined} */
export function loadSetting(name) {
  const value = load("settings")[name];
  return typeof value === "boolean" ? value : undefined;
}

/** @param {string} name @param {boolean} value */
export function saveSetting(name, value) {
  save("settings", { ...load("settings"), [name]: value });
}

/** @returns {string} */
export function loadLanguage() {
  return String(load("settings").lang ?? "");
}

/** @param {string} lang */
export function saveLanguage(lang) {
  save("settings", { ...load("settings"), lang });
}
