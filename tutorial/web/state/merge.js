// This joins two changes that were made to the same text at the same time.

/**
 * Return the one stretch of `before` that must be replaced to give `after`, and the lines that replace it.
 * @param {string[]} before
 * @param {string[]} after
 */
function changeBetween(before, after) {
  const shorter = Math.min(before.length, after.length);
  let [start, sameAtEnd] = [0, 0];
  while (start < shorter && before[start] === after[start]) start += 1;
  while (start + sameAtEnd < shorter && before.at(-1 - sameAtEnd) === after.at(-1 - sameAtEnd)) sameAtEnd += 1;
  return { start, end: before.length - sameAtEnd, lines: after.slice(start, after.length - sameAtEnd) };
}

/**
 * Return `original` with the changes of both its versions, or null if no unchanged line lies between those changes.
 * @param {string} original
 * @param {string[]} versions
 */
export function mergeTexts(original, ...versions) {
  const lines = original.split("\n");
  const [upper, lower] = versions
    .map((version) => changeBetween(lines, version.split("\n")))
    .sort((one, other) => one.start - other.start);
  if (upper.end >= lower.start) return null;
  for (const change of [lower, upper]) lines.splice(change.start, change.end - change.start, ...change.lines);
  return lines.join("\n");
}
