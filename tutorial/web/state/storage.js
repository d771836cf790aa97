// What the browser remembers, for the device and for each learner. docs/formats.md lists the keys.
// Storage that is damaged or missing costs only what was in it.

export const VERSION = 1;
export const FIRST_LEARNER = "1";
const PREFIX = "cangkul."; // Up to 0.2.0, "Start afresh" erased every key that began with "cangkul:".
const OF_THE_DEVICE = /^(settings$|turn$|learner:|edition:|actions:(editor|printing|builder|homework)-)/;
const HOMEWORK = "actions:homework-";

/** Stands in for localStorage, for as long as the page lives, where that cannot be written. */
const fallback = new Map();
let isInThePage = false; // Then localStorage is not used at all.
/** By their new addresses, the old ones of values that there was no room to move. @type {Map<string, string>} */
export const unmoved = new Map();
/** Fixed for the page's life, so that it never writes under the name of whoever has the phone next. */
export const PAGES_LEARNER = whoseTurn();

/** From now on, for a page whose learner is not this device's to know. */
export function keepInThePage() {
  isInThePage = true;
}

export function whoseTurn() {
  const { learner } = load("turn", "");
  return typeof learner === "string" ? learner : FIRST_LEARNER;
}

/** @param {string} key */
export function isOfTheDevice(key) {
  return OF_THE_DEVICE.test(key);
}

/** The key in localStorage itself. @param {string} key @param {string} learner */
export function addressOf(key, learner) {
  const address = isOfTheDevice(key) ? PREFIX + key : `${PREFIX}${learner}.${key}`;
  return unmoved.get(address) ?? address;
}

/** What follows `start` in each address that begins with it. @param {string} start */
export function addressesAfter(start) {
  const addresses = [...fallback.keys(), ...unmoved.keys()];
  try {
    if (!isInThePage) addresses.push(...Object.keys(localStorage));
  } catch {
    // Storage is denied, so the fallback has all that there is.
  }
  return [...new Set(addresses)].flatMap((address) => (address.startsWith(start) ? address.slice(start.length) : []));
}

/** The text under a key that other tabs share, or null. @param {string} key */
export function storedText(key, learner = PAGES_LEARNER) {
  return staysInThePage(key) ? null : textOnDisk(key, learner);
}

/** @param {string} key */
function textOnDisk(key, learner = PAGES_LEARNER) {
  try {
    return isInThePage ? null : localStorage.getItem(addressOf(key, learner));
  } catch {
    return null;
  }
}

/** @param {string | null} text @returns {any} */
export function parsed(text) {
  try {
    return JSON.parse(text ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} key @returns {Record<string, any>} */
export function load(key, learner = PAGES_LEARNER) {
  const value = fallback.get(addressOf(key, learner)) ?? parsed(textOnDisk(key, learner));
  return value?.version === VERSION ? value : {};
}

/** She need not have been named yet. @param {string} learner */
export function isLearner(learner) {
  return learner === whoseTurn() || storedText(`learner:${learner}`) !== null;
}

/** @param {string} key @param {object} value @returns {boolean} Whether it will outlast the page. */
export function save(key, value, learner = PAGES_LEARNER) {
  const [address, versioned] = [addressOf(key, learner), { ...value, version: VERSION }];
  if (staysInThePage(key)) return Boolean(fallback.set(address, versioned));
  try {
    // A later release's value is left whole for that release to open again.
    if (parsed(storedText(key, learner))?.version > VERSION) throw new RangeError();
    if (!isOfTheDevice(key) && !isLearner(learner)) throw new RangeError(); // Another tab has erased her.
    localStorage.setItem(address, JSON.stringify(versioned));
    fallback.delete(address);
    return true;
  } catch {
    fallback.set(address, versioned);
    return false;
  }
}

/** Give up what could not be written. @param {string} key */
export function dropUnsaved(key, learner = PAGES_LEARNER) {
  fallback.delete(addressOf(key, learner));
}

/** @param {string} key @param {string} learner */
export function remove(key, learner) {
  dropUnsaved(key, learner);
  if (storedText(key, learner) !== null) localStorage.removeItem(addressOf(key, learner));
}

/**
 * Call `changed` whenever another tab or page may have written. A hidden tab hears of it when it is shown.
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

/** The stored values of the device whose keys begin so, by key. @param {string} start */
export function loadAll(start) {
  const keys = addressesAfter(addressOf(start, "")).map((rest) => start + rest);
  return Object.fromEntries(keys.filter((key) => load(key).version).map((key) => [key, load(key)]));
}

/** Whether marks are kept only for the page's life. All local files share one storage, which any of them can read. */
export function keepsNoMarks() {
  return location.protocol === "file:";
}

/** @param {string} key */
function staysInThePage(key) {
  return isInThePage || (keepsNoMarks() && key.startsWith(HOMEWORK));
}

/** The homework that an earlier release left where any local file can read it, by its key. */
export function marksLeftBehind() {
  const keys = keepsNoMarks() ? addressesAfter(addressOf(HOMEWORK, "")).map((rest) => HOMEWORK + rest) : [];
  return Object.fromEntries(keys.map((key) => [key, parsed(textOnDisk(key))]).filter(([, value]) => value?.actions));
}

/** Store what Python has asked for. Null erases a value. @param {NonNullable<PageView["stores"]>} values
 * @returns {boolean} Whether they will all outlast the page. */
export function saveAll(values) {
  const kept = Object.entries(values).map(([key, value]) => {
    if (value) return save(key, value);
    if (staysInThePage(key) && textOnDisk(key) !== null) localStorage.removeItem(addressOf(key, ""));
    return true;
  });
  return kept.every(Boolean);
}
