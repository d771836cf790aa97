// Gets a chat's text out of the file in which WhatsApp, Telegram or Messenger has exported it.

import { textOf } from "./learner-file.js";
import { parsed } from "./storage.js";

export const MOST_BYTES = 20_000_000; // Of text. A zip's pictures are never read.
const LONGEST_ZIP_ENDING = 65_557; // Bytes: the end record, and a comment.
const IS_TEXT = /\.(txt|json|html?)$/i;

/** @param {Blob} blob @param {number} start @param {number} [end] */
async function bytesOf(blob, start, end) {
  const bytes = new DataView(await blob.slice(start, end).arrayBuffer());
  return {
    length: bytes.byteLength,
    short: (/** @type {number} */ at) => bytes.getUint16(at, true),
    long: (/** @type {number} */ at) => bytes.getUint32(at, true),
    text: (/** @type {number} */ at, /** @type {number} */ size) =>
      new TextDecoder().decode(new Uint8Array(bytes.buffer, at, size)),
  };
}

/** The text files that a zip lists. @param {Blob} zip */
async function textEntries(zip) {
  const ending = await bytesOf(zip, -LONGEST_ZIP_ENDING);
  let end = ending.length - 22;
  while (ending.long(end) !== 0x06054b50) end -= 1;
  const { length, short, long, text } = await bytesOf(zip, ending.long(end + 16));
  const entries = [];
  for (
    let at = 0;
    at < length && long(at) === 0x02014b50;
    at += 46 + short(at + 28) + short(at + 30) + short(at + 32)
  ) {
    const name = text(at + 46, short(at + 28));
    entries.push({
      name,
      isPacked: short(at + 10) > 0,
      stored: long(at + 20),
      size: long(at + 24),
      header: long(at + 42),
    });
  }
  return entries.filter(({ name }) => IS_TEXT.test(name));
}

/** Every text file of a zip, since an attachment may stand before the chat. @param {Blob} zip
 * @returns {Promise<string | {fault: string}>} */
async function unzipped(zip) {
  const entries = await textEntries(zip);
  if (!entries.length) return { fault: "noText" };
  if (entries.reduce((sum, { size }) => sum + size, 0) > MOST_BYTES) return { fault: "tooLong" };
  const texts = entries.map(async ({ name, isPacked, stored, header }) => {
    const { short } = await bytesOf(zip, header, header + 30);
    const start = header + 30 + short(26) + short(28);
    const content = zip.slice(start, start + stored);
    const unpacked = isPacked && new Response(content.stream().pipeThrough(new DecompressionStream("deflate-raw")));
    return wordsIn(unpacked ? await unpacked.blob() : content, name);
  });
  return (await Promise.all(texts)).join("\n");
}

/** @param {Blob} file @param {string} name */
async function wordsIn(file, name) {
  const text = await textOf(file);
  if (!/\.html?$/i.test(name)) return unwrapped(text);
  return new DOMParser().parseFromString(text, "text/html").body.textContent ?? "";
}

/** All the texts of an export in JSON. Telegram splits a message into pieces, each with a type. @param {any} value
 * @returns {string} */
function textsIn(value) {
  if (typeof value === "string") return value;
  if (!value || typeof value !== "object") return "";
  if (Array.isArray(value)) return value.map(textsIn).join("");
  if ("type" in value && !("id" in value) && typeof value.text === "string") return value.text;
  return `${Object.values(value).map(textsIn).join("\n")}\n`;
}

/** The words of a chat that was exported as JSON. Any other text stays as it is. @param {string} text */
export function unwrapped(text) {
  const data = /^\s*[[{]/.test(text) && parsed(text);
  if (!data) return text;
  const words = textsIn(data);
  // Messenger writes each byte of UTF-8 as a character of its own.
  return words.includes("Â«") ? new TextDecoder().decode(Uint8Array.from(words, (char) => char.charCodeAt(0))) : words;
}

/** Whether it is a mail as it travels, with its text encoded. @param {string} text */
export function isSavedMail(text) {
  return /^Content-Transfer-Encoding: *(quoted-printable|base64)/im.test(text);
}

/** The text of a chat's file, or the key of the words that say why there is none. @param {File} file
 * @returns {Promise<string | {fault: string}>} */
export async function chatIn(file) {
  if ((await file.slice(0, 4).text()) === "PK\x03\x04") return unzipped(file).catch(() => ({ fault: "noText" }));
  return file.size > MOST_BYTES ? { fault: "tooLong" } : wordsIn(file, file.name);
}
