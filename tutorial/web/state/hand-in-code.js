// This writes and checks the code of a hand-in line. docs/formats.md has its format, and results/hand_ins.py reads it.

export const CODE_PREFIX = "CK1";
const ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
/** The lengths of a code's parts, in characters. */
const [HEAD_LENGTH, STEP_LENGTH, CHECKSUM_LENGTH] = [31, 3, 6];
/** The most outcomes of one step that a code holds. */
const MOST_OUTCOMES = 4;
const CRC_TABLE = Array.from({ length: 256 }, (_none, byte) =>
  Array.from({ length: 8 }).reduce((/** @type {number} */ value) => (value >>> 1) ^ (value & 1 ? 0xedb88320 : 0), byte),
);

/** Return the CRC-32 of a text, as zlib computes it. @param {string} text */
function crc(text) {
  return (
    ~new TextEncoder().encode(text).reduce((value, byte) => CRC_TABLE[(value ^ byte) & 255] ^ (value >>> 8), -1) >>> 0
  );
}

/** Return the last `length` digits of a number in base 32. @param {number} value @param {number} length */
function base32(value, length) {
  const digits = Array.from({ length }, (_none, index) => Math.floor(value / 32 ** (length - 1 - index)) % 32);
  return digits.map((digit) => ALPHABET[digit]).join("");
}

/**
 * Return the checksum of a code and a name. Only the name's letters and digits count, since a chat may change the rest.
 * @param {string} code
 * @param {string} name
 */
function checksum(code, name) {
  return base32(crc(code + name.normalize("NFKC").replace(/[^\p{L}\p{N}]/gu, "")), CHECKSUM_LENGTH);
}

/**
 * Return the code for a learner's marks in a lesson. `time` is in ms since 1970.
 * @param {Pick<HandInBlock, "edition" | "letters">} lesson
 * @param {{id: string, name: string}} learner
 * @param {{outcomes: string, stars: number}[]} steps
 * @param {number} time
 */
export function codeOf({ edition, letters }, { id, name }, steps, time) {
  const head =
    CODE_PREFIX + base32(steps.length, 2) + base32(Number.parseInt(id, 16), 8) + edition + base32(time / 1000, 7);
  const marks = steps.map(({ outcomes, stars }, index) => {
    const digits = [...outcomes]
      .map((letter) => letters.indexOf(letter) + 1)
      .filter(Boolean)
      .slice(0, MOST_OUTCOMES);
    const value = digits.reduceRight((sum, digit) => sum * (letters.length + 1) + digit, 0) * 4 + stars;
    // The value is scrambled so that equal marks do not look alike.
    return base32(value ^ (crc(head + index) & 0x7fff), STEP_LENGTH);
  });
  const code = head + marks.join("");
  return code + checksum(code, name);
}

/** Return the full length of the code that begins with `start`. @param {string} start */
export function codeLength(start) {
  const [high, low] = [...start.slice(CODE_PREFIX.length, CODE_PREFIX.length + 2).padEnd(2, "0")].map((digit) =>
    ALPHABET.indexOf(digit),
  );
  return HEAD_LENGTH + STEP_LENGTH * Math.max(high * 32 + low, 0) + CHECKSUM_LENGTH;
}

/**
 * Return whether a code has its full length, and the right checksum for this name.
 * @param {string} code
 * @param {string} name
 */
export function isWhole(code, name) {
  return (
    code.length === codeLength(code) && checksum(code.slice(0, -CHECKSUM_LENGTH), name) === code.slice(-CHECKSUM_LENGTH)
  );
}

/**
 * Return `text` without the characters that a chat would take for markup, or a reader for the end of a name.
 * @param {string} text
 */
export function cleanForLine(text) {
  return text
    .replace(/[*_~\x60\\«»]/g, " ")
    .replace(/\s+/g, " ")
    .trim();
}
