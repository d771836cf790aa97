// This loads and saves what the browser remembers, for the device and for each learner. docs/formats.md lists the keys.
// Storage that is damaged or missing costs only what was in it.
//
// A "key" names a value, such as "progress". Its "address" is the full key in localStorage, which has a prefix and,
// unless the value belongs to the device, the learner.

export const VERSION = 1;
export const FIRST_LEARNER = "1";
/**
 * This differs from "cangkul:", since "Start afresh" in releases up to 0.2.0 erases every key that begins with that.
 */
const PREFIX = "cangkul.";
/** This matches the keys that belong to the device, and not to one learner. */
const DEVICE_KEYS = /^(settings$|turn$|learner:|edition:|actions:(editor|printing|builder|homework)-)/;
const HOMEWORK_PREFIX = "actions:homework-";

/** This stands in for localStorage, for as long as the page lives, where that cannot be written. */
const fallback = new Map();
/** Whether everything is kept in `fallback`, and localStorage is not used at all. */
let isMemoryOnly = false;
/**
 * The old address of each value that a migration had no room to move, by its new address.
 * @type {Map<string, string>}
 */
export const unmovedAddresses = new Map();
/**
 * This page's learner. She is fixed for the page's life, so that it never writes under the name of whoever has the
 * phone next.
 */
export const PAGES_LEARNER = whoseTurn();

/** Stop using localStorage. This is for a page whose learner the device must not remember. */
export function useMemoryOnly() {
  isMemoryOnly = true;
}

/** Return the key of the learner who is using the device. */
export function whoseTurn() {
  const { learner } = load("turn", "");
  return typeof learner === "string" ? learner : FIRST_LEARNER;
}

/** @param {string} key */
export function isDeviceKey(key) {
  return DEVICE_KEYS.test(key);
}

/**
 * Return the full key in localStorage of a learner's or the device's value.
 * @param {string} key
 * @param {string} learner
 */
export function addressOf(key, learner) {
  const address = isDeviceKey(key) ? PREFIX + key : `${PREFIX}${learner}.${key}`;
  return unmovedAddresses.get(address) ?? address;
}

/** Return what follows `start` in each address that begins with it. @param {string} start */
export function addressSuffixes(start) {
  const addresses = [...fallback.keys(), ...unmovedAddresses.keys()];
  try {
    if (!isMemoryOnly) addresses.push(...Object.keys(localStorage));
  } catch {
    // Storage is denied, so the fallback has all that there is.
  }
  return [...new Set(addresses)].flatMap((address) => (address.startsWith(start) ? address.slice(start.length) : []));
}

/** Return the text under a key as other tabs see it, or null. @param {string} key */
export function storedText(key, learner = PAGES_LEARNER) {
  return staysInMemory(key) ? null : textOnDisk(key, learner);
}

/** @param {string} key */
function textOnDisk(key, learner = PAGES_LEARNER) {
  try {
    return isMemoryOnly ? null : localStorage.getItem(addressOf(key, learner));
  } catch {
    return null;
  }
}

/** Parse JSON, and return null if it is missing or damaged. @param {string | null} text @returns {any} */
export function parseOrNull(text) {
  try {
    return JSON.parse(text ?? "null");
  } catch {
    return null;
  }
}

/**
 * Return the value under a key, or an empty object if it is missing, damaged or of another version.
 * @param {string} key
 * @returns {Record<string, any>}
 */
export function load(key, learner = PAGES_LEARNER) {
  const value = fallback.get(addressOf(key, learner)) ?? parseOrNull(textOnDisk(key, learner));
  return value?.version === VERSION ? value : {};
}

/** Return whether this learner exists on the device. She need not have been named yet. @param {string} learner */
export function isLearner(learner) {
  return learner === whoseTurn() || storedText(`learner:${learner}`) !== null;
}

/**
 * Store a value, and return whether it will outlast the page. If it cannot be written, it is kept in memory.
 * @param {string} key
 * @param {object} value
 * @returns {boolean}
 */
export function save(key, value, learner = PAGES_LEARNER) {
  const address = addressOf(key, learner);
  const versioned = { ...value, version: VERSION };
  if (staysInMemory(key)) return Boolean(fallback.set(address, versioned));
  try {
    // A later release's value is left whole for that release to open again.
    if (parseOrNull(storedText(key, learner))?.version > VERSION) throw new RangeError();
    if (!isDeviceKey(key) && !isLearner(learner)) throw new RangeError(); // Another tab erased the learner.
    localStorage.setItem(address, JSON.stringify(versioned));
    fallback.delete(address);
    return true;
  } catch {
    fallback.set(address, versioned);
    return false;
  }
}

/** Forget a value that is only in memory because it could not be written. @param {string} key */
export function dropUnsaved(key, learner = PAGES_LEARNER) {
  fallback.delete(addressOf(key, learner));
}

/** @param {string} key @param {string} learner */
export function remove(key, learner) {
  dropUnsaved(key, learner);
  if (storedText(key, learner) !== null) localStorage.removeItem(addressOf(key, learner));
}

/**
 * Call `changed` whenever another tab or page may have written. In a hidden tab, the call waits until it is shown.
 * @param {() => void} changed
 * @param {AbortSignal} signal
 */
export function watchStorage(changed, signal) {
  const check = () => document.hidden || changed();
  addEventListener("storage", check, { signal });
  addEventListener("pageshow", ({ persisted }) => persisted && check(), { signal });
  document.addEventListener("visibilitychange", check, { signal });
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

/** Return the device's stored values whose keys begin with `start`, by key. @param {string} start */
export function loadAll(start) {
  const keys = addressSuffixes(addressOf(start, "")).map((suffix) => start + suffix);
  return Object.fromEntries(keys.filter((key) => load(key).version).map((key) => [key, load(key)]));
}

/**
 * Return whether a class's marks are kept only for the page's life. That is so in a local file, since all local files
 * share one storage, which any of them can read.
 */
export function keepsMarksInMemory() {
  return location.protocol === "file:";
}

/** @param {string} key */
function staysInMemory(key) {
  return isMemoryOnly || (keepsMarksInMemory() && key.startsWith(HOMEWORK_PREFIX));
}

/** Return the homework that an earlier release left where any local file can read it, by key. */
export function marksLeftBehind() {
  const keys = keepsMarksInMemory()
    ? addressSuffixes(addressOf(HOMEWORK_PREFIX, "")).map((suffix) => HOMEWORK_PREFIX + suffix)
    : [];
  return Object.fromEntries(
    keys.map((key) => [key, parseOrNull(textOnDisk(key))]).filter(([, value]) => value?.actions),
  );
}

/**
 * Store the values that Python has asked for, and return whether they will all outlast the page. Null erases a value.
 * @param {NonNullable<PageView["stores"]>} values
 * @returns {boolean}
 */
export function saveAll(values) {
  const successes = Object.entries(values).map(([key, value]) => {
    if (value) return save(key, value);
    if (staysInMemory(key) && textOnDisk(key) !== null) localStorage.removeItem(addressOf(key, ""));
    return true;
  });
  return successes.every(Boolean);
}
