// The one place where what a release, or an earlier wording, left in this browser is brought up to date.

import { loadOutcomes, loadStars, loadTries } from "./progress.js";
import {
  addressesAfter,
  addressOf,
  FIRST_LEARNER,
  isLearner,
  isOfTheDevice,
  load,
  parsed,
  save,
  storedText,
  unmoved,
  VERSION,
} from "./storage.js";

const OLD_PREFIX = "cangkul:";

/** Before anything reads the storage. @param {Setup["titled"]} [titled] */
export function migrate(titled = {}) {
  moveOldKeys();
  keepOldStars();
  followTitles(titled);
}

/**
 * Up to 0.2.0 a device had one learner, who is now the first. Each value is written anew before its old key goes.
 * Where the new key is taken, the old release has been used since, by we know not whom, and keeps its own.
 */
function moveOldKeys() {
  for (const key of addressesAfter(OLD_PREFIX)) {
    const [old, address] = [OLD_PREFIX + key, addressOf(key, FIRST_LEARNER)];
    const [text, taken] = [localStorage.getItem(old), localStorage.getItem(address)];
    if (text === null || address === old || parsed(text)?.version !== VERSION) continue;
    if ((taken !== null && taken !== text) || !(isOfTheDevice(key) || isLearner(FIRST_LEARNER))) continue;
    try {
      localStorage.setItem(address, text);
      localStorage.removeItem(old);
    } catch {
      unmoved.set(address, old); // Until there is room, it is read and written where it is.
    }
  }
}

/** Up to 0.2.0 only stars were kept. So the first try is unknown, and for Practise they stand for a try long ago. */
function keepOldStars() {
  const [known, tried] = [loadOutcomes(), loadTries()];
  const old = Object.entries(loadStars()).filter(([key]) => !known.has(key));
  if (!old.length) return;
  const outcomes = Object.fromEntries([...old.map(([key, stars]) => [key, `u${stars}`]), ...known]);
  const tries = { ...Object.fromEntries(old.map(([key, stars]) => [key, [0, stars < 3]])), ...tried };
  save("progress", { ...load("progress"), outcomes, tries });
}

/** A lesson with the same page and the same steps as one that has gone is that lesson, with its title mended.
 * @param {Setup["titled"]} titled */
function followTitles(titled) {
  /** @type {Setup["titled"]} */
  const seen = load("lessons").titled ?? {};
  const present = Object.values(titled).map(({ id }) => id);
  const changed = Object.entries(titled).filter(([likeness, { id }]) => seen[likeness]?.id !== id);
  for (const [likeness, now] of changed) {
    if (seen[likeness] && !present.includes(seen[likeness].id)) copyLesson(seen[likeness], now);
  }
  if (changed.length) save("lessons", { titled: { ...seen, ...titled } });
}

/** @param {LessonKeys} from @param {LessonKeys} to */
function copyLesson(from, to) {
  const progress = load("progress");
  for (const part of ["stars", "outcomes", "tries"].filter((name) => progress[name])) {
    const own = Object.entries(progress[part]).filter(([key]) => key.startsWith(`${from.id}/`));
    progress[part] = {
      ...progress[part],
      ...Object.fromEntries(own.map(([key, value]) => [to.id + key.slice(from.id.length), value])),
    };
  }
  if (storedText("progress")) save("progress", progress);
  if (storedText(`actions:${from.key}`)) save(`actions:${to.key}`, load(`actions:${from.key}`));
}
