// This gets a chat's text out of the file in which WhatsApp, Telegram or Messenger has exported it.

import { textOf } from "./learner-file.js";
import { parseOrNull } from "./storage.js";

/** The most text that is read. A zip's pictures are never read, and do not count. */
export const MOST_BYTES = 20_000_000;
/** The most that a zip's end record and its comment can take up. */
const LONGEST_ZIP_ENDING_BYTES = 65_557;
const END_RECORD_BYTES = 22;
const END_RECORD_SIGNATURE = 0x06054b50;
const DIRECTORY_ENTRY_SIGNATURE = 0x02014b50;
const TEXT_FILE_NAME = /\.(txt|json|html?)$/i;

/**
 * Load a part of a blob, and return functions that read little-endian numbers and text at an offset in it.
 * @param {Blob} blob
 * @param {number} start
 * @param {number} [end]
 */
async function byteReader(blob, start, end) {
  const bytes = new DataView(await blob.slice(start, end).arrayBuffer());
  return {
    length: bytes.byteLength,
    uint16: (/** @type {number} */ at) => bytes.getUint16(at, true),
    uint32: (/** @type {number} */ at) => bytes.getUint32(at, true),
    text: (/** @type {number} */ at, /** @type {number} */ size) =>
      new TextDecoder().decode(new Uint8Array(bytes.buffer, at, size)),
  };
}

/**
 * Return the text files that a zip's central directory lists. The offsets are those of the zip format.
 * @param {Blob} zip
 */
async function textEntries(zip) {
  const ending = await byteReader(zip, -LONGEST_ZIP_ENDING_BYTES);
  let end = ending.length - END_RECORD_BYTES;
  while (ending.uint32(end) !== END_RECORD_SIGNATURE) end -= 1;
  const { length, uint16, uint32, text } = await byteReader(zip, ending.uint32(end + 16));
  const entries = [];
  for (
    let at = 0;
    at < length && uint32(at) === DIRECTORY_ENTRY_SIGNATURE;
    at += 46 + uint16(at + 28) + uint16(at + 30) + uint16(at + 32)
  ) {
    const name = text(at + 46, uint16(at + 28));
    entries.push({
      name,
      isPacked: uint16(at + 10) > 0,
      storedSize: uint32(at + 20),
      size: uint32(at + 24),
      headerOffset: uint32(at + 42),
    });
  }
  return entries.filter(({ name }) => TEXT_FILE_NAME.test(name));
}

/**
 * Return the text of every text file in a zip. All are read, since an attachment may come before the chat.
 * @param {Blob} zip
 * @returns {Promise<string | {fault: string}>}
 */
async function unzipped(zip) {
  const entries = await textEntries(zip);
  if (!entries.length) return { fault: "noText" };
  if (entries.reduce((sum, { size }) => sum + size, 0) > MOST_BYTES) return { fault: "tooLong" };
  const texts = entries.map(async ({ name, isPacked, storedSize, headerOffset }) => {
    const { uint16 } = await byteReader(zip, headerOffset, headerOffset + 30);
    const start = headerOffset + 30 + uint16(26) + uint16(28);
    const content = zip.slice(start, start + storedSize);
    const unpacked = isPacked && new Response(content.stream().pipeThrough(new DecompressionStream("deflate-raw")));
    return wordsIn(unpacked ? await unpacked.blob() : content, name);
  });
  return (await Promise.all(texts)).join("\n");
}

/** Return a file's text, without its HTML or JSON structure. @param {Blob} file @param {string} name */
async function wordsIn(file, name) {
  const text = await textOf(file);
  if (!/\.html?$/i.test(name)) return withoutJson(text);
  return new DOMParser().parseFromString(text, "text/html").body.textContent ?? "";
}

/**
 * Join all the texts of an export in JSON. Telegram splits a message into pieces, each with a type.
 * @param {any} value
 * @returns {string}
 */
function textsIn(value) {
  if (typeof value === "string") return value;
  if (!value || typeof value !== "object") return "";
  if (Array.isArray(value)) return value.map(textsIn).join("");
  if ("type" in value && !("id" in value) && typeof value.text === "string") return value.text;
  return `${Object.values(value).map(textsIn).join("\n")}\n`;
}

/** Return the words of a chat that was exported as JSON. Any other text is returned as it is. @param {string} text */
export function withoutJson(text) {
  const data = /^\s*[[{]/.test(text) && parseOrNull(text);
  if (!data) return text;
  const words = textsIn(data);
  // Messenger writes each byte of UTF-8 as a character of its own.
  return words.includes("Â«") ? new TextDecoder().decode(Uint8Array.from(words, (char) => char.charCodeAt(0))) : words;
}

/** Return whether this is the raw source of an email, in which the text is encoded. @param {string} text */
export function isSavedMail(text) {
  return /^Content-Transfer-Encoding: *(quoted-printable|base64)/im.test(text);
}

/**
 * Return the text of a chat's file, or the key of the message that says why there is none.
 * @param {File} file
 * @returns {Promise<string | {fault: string}>}
 */
export async function chatIn(file) {
  if ((await file.slice(0, 4).text()) === "PK\x03\x04") return unzipped(file).catch(() => ({ fault: "noText" }));
  return file.size > MOST_BYTES ? { fault: "tooLong" } : wordsIn(file, file.name);
}
