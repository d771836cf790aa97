// This is the one place that updates what an earlier release, or a lesson's earlier title, left in this browser.

import { loadOutcomes, loadStars, loadTries } from "./progress.js";
import {
  addressSuffixes,
  addressOf,
  FIRST_LEARNER,
  isLearner,
  isDeviceKey,
  load,
  parseOrNull,
  save,
  storedText,
  unmovedAddresses,
  VERSION,
} from "./storage.js";

const OLD_PREFIX = "cangkul:";

/** Bring the storage up to date. Call this before anything reads it. @param {Setup["titled"]} [titled] */
export function migrate(titled = {}) {
  moveOldKeys();
  keepOldStars();
  followTitles(titled);
}

/**
 * Move the values of releases up to 0.2.0 to their new keys. Those releases had one learner on a device, who becomes
 * the first learner. Each value is written under its new key before its old key is removed. If the new key is taken,
 * someone unknown has used the old release since, so the old value stays where it is.
 */
function moveOldKeys() {
  for (const key of addressSuffixes(OLD_PREFIX)) {
    const oldAddress = OLD_PREFIX + key;
    const address = addressOf(key, FIRST_LEARNER);
    const text = localStorage.getItem(oldAddress);
    const existingText = localStorage.getItem(address);
    if (text === null || address === oldAddress || parseOrNull(text)?.version !== VERSION) continue;
    if ((existingText !== null && existingText !== text) || !(isDeviceKey(key) || isLearner(FIRST_LEARNER))) continue;
    try {
      localStorage.setItem(address, text);
      localStorage.removeItem(oldAddress);
    } catch {
      unmovedAddresses.set(address, oldAddress); // Until there is room, it is read and written where it is.
    }
  }
}

/**
 * Make outcomes and tries from the stars of releases up to 0.2.0, which kept nothing else. The first try is recorded as
 * unknown, and for Practise the stars stand for a try long ago.
 */
function keepOldStars() {
  const [storedOutcomes, storedTries] = [loadOutcomes(), loadTries()];
  const oldStars = Object.entries(loadStars()).filter(([key]) => !storedOutcomes.has(key));
  if (!oldStars.length) return;
  const outcomes = Object.fromEntries([...oldStars.map(([key, stars]) => [key, `u${stars}`]), ...storedOutcomes]);
  const tries = { ...Object.fromEntries(oldStars.map(([key, stars]) => [key, [0, stars < 3]])), ...storedTries };
  save("progress", { ...load("progress"), outcomes, tries });
}

/**
 * Carry a lesson's progress over when its title has been corrected. A lesson with the same likeness (the same page and
 * steps) as one that has gone is taken to be that lesson.
 * @param {Setup["titled"]} titled
 */
function followTitles(titled) {
  /** @type {Setup["titled"]} */
  const seen = load("lessons").titled ?? {};
  const presentIds = Object.values(titled).map(({ id }) => id);
  const changed = Object.entries(titled).filter(([likeness, { id }]) => seen[likeness]?.id !== id);
  for (const [likeness, lessonKeys] of changed) {
    if (seen[likeness] && !presentIds.includes(seen[likeness].id)) copyLesson(seen[likeness], lessonKeys);
  }
  if (changed.length) save("lessons", { titled: { ...seen, ...titled } });
}

/**
 * Copy the stars, outcomes, tries and place of one lesson to another.
 * @param {LessonKeys} from
 * @param {LessonKeys} to
 */
function copyLesson(from, to) {
  const progress = load("progress");
  for (const part of ["stars", "outcomes", "tries"].filter((name) => progress[name])) {
    const lessonEntries = Object.entries(progress[part]).filter(([key]) => key.startsWith(`${from.id}/`));
    progress[part] = {
      ...progress[part],
      ...Object.fromEntries(lessonEntries.map(([key, value]) => [to.id + key.slice(from.id.length), value])),
    };
  }
  if (storedText("progress")) save("progress", progress);
  if (storedText(`actions:${from.key}`)) save(`actions:${to.key}`, load(`actions:${from.key}`));
}
