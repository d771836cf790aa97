// This joins two changes that were made to the same text at the same time.

/**
 * Make in `changed` the edit that turned `original` into `typed`, and return the result. Return null unless the lines
 * that the edit replaces are still there, exactly once.
 * @param {string} original
 * @param {string} changed
 * @param {string} typed
 */
export function mergeTexts(original, changed, typed) {
  const [before, after] = [original.split("\n"), typed.split("\n")];
  // At least one line of each is left between the same start and the same end, so that a new line has its place.
  const most = Math.min(before.length, after.length) - 1;
  let [sameAtStart, sameAtEnd] = [0, 0];
  while (sameAtEnd < most && before.at(-1 - sameAtEnd) === after.at(-1 - sameAtEnd)) sameAtEnd += 1;
  while (sameAtStart + sameAtEnd < most && before[sameAtStart] === after[sameAtStart]) sameAtStart += 1;
  /** @param {string[]} lines */
  const edited = (lines) => `\n${lines.slice(sameAtStart, lines.length - sameAtEnd).join("\n")}\n`;
  const around = `\n${changed}\n`.split(edited(before));
  return around.length === 2 ? around.join(edited(after)).slice(1, -1) : null;
}
