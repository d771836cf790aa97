// The code of a hand-in line. docs/formats.md has its format, and results/hand_ins.py reads it.

export const START = "CK1";
const ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const [HEAD, A_STEP, CHECKSUM] = [31, 3, 6]; // Their lengths.
const MOST_LETTERS = 4; // Of a step's outcomes.
const CRC = Array.from({ length: 256 }, (_none, byte) =>
  Array.from({ length: 8 }).reduce((/** @type {number} */ value) => (value >>> 1) ^ (value & 1 ? 0xedb88320 : 0), byte),
);

/** CRC-32, as zlib has it. @param {string} text */
function crc(text) {
  return ~new TextEncoder().encode(text).reduce((value, byte) => CRC[(value ^ byte) & 255] ^ (value >>> 8), -1) >>> 0;
}

/** The last so many digits of a number, in base 32. @param {number} value @param {number} length */
function inLetters(value, length) {
  return Array.from({ length }, (_none, place) => ALPHABET[Math.floor(value / 32 ** (length - 1 - place)) % 32]).join(
    "",
  );
}

/** Only a name's letters and digits count, since a chat may change the rest. @param {string} code @param {string} name */
function checksum(code, name) {
  return inLetters(crc(code + name.normalize("NFKC").replace(/[^\p{L}\p{N}]/gu, "")), CHECKSUM);
}

/**
 * @param {Pick<HandInBlock, "edition" | "letters">} lesson
 * @param {{id: string, name: string}} learner
 * @param {{outcomes: string, stars: number}[]} steps
 * @param {number} time  In ms since 1970.
 */
export function codeOf({ edition, letters }, { id, name }, steps, time) {
  const head =
    START + inLetters(steps.length, 2) + inLetters(Number.parseInt(id, 16), 8) + edition + inLetters(time / 1000, 7);
  const marks = steps.map(({ outcomes, stars }, place) => {
    const digits = [...outcomes]
      .map((letter) => letters.indexOf(letter) + 1)
      .filter(Boolean)
      .slice(0, MOST_LETTERS);
    const value = digits.reduceRight((sum, digit) => sum * (letters.length + 1) + digit, 0) * 4 + stars;
    return inLetters(value ^ (crc(head + place) & 0x7fff), A_STEP); // So that equal marks do not look alike.
  });
  const code = head + marks.join("");
  return code + checksum(code, name);
}

/** How long a code is that begins so. @param {string} start */
export function lengthOf(start) {
  const [high, low] = [...start.slice(START.length, START.length + 2).padEnd(2, "0")].map((each) =>
    ALPHABET.indexOf(each),
  );
  return HEAD + A_STEP * Math.max(high * 32 + low, 0) + CHECKSUM;
}

/** @param {string} code @param {string} name */
export function isWhole(code, name) {
  return code.length === lengthOf(code) && checksum(code.slice(0, -CHECKSUM), name) === code.slice(-CHECKSUM);
}

/** Without what a chat would take for markup, or a reader for the end of a name. @param {string} text */
export function forALine(text) {
  return text
    .replace(/[*_~\x60\\«»]/g, " ")
    .replace(/\s+/g, " ")
    .trim();
}
