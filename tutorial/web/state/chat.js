// Picks the hand-in lines out of a chat. No other word of it leaves this file.

import { isWhole, lengthOf, START } from "./hand-in-code.js";
import { textOf } from "./learner-file.js";

export const MOST_BYTES = 20_000_000;
const MOST_LINES = 10_000;
const MOST_COPIES = 10; // Of each, on average, in quotes and replies.
const LOOK_BACK = 300; // Characters, for a title and a name.
const LONGEST_START = 31; // Characters of a code. They reach its time, which tells it from all others.
const MARKUP = /[\u200b\u200e\u200f\u061c\u202a-\u202e\u2060-\u2069\ufeff\u00ad*_~\x60\\]/g;
const CODE_START = /» ?([Cc] ?[Kk] ?\d)|\b(CK\d)(?=[0-9A-Z]{20})/g;
const BEFORE_A_CODE = /(?:Cangkul ?«([^«»]*)» ?)?«([^«»]{0,100})» ?$/;

/** @param {string} text @param {number} start  Where a code does. @returns {FoundLine} With whatever part of its code is there. */
function lineAt(text, start) {
  const [, title = "", name] = BEFORE_A_CODE.exec(text.slice(Math.max(start - LOOK_BACK, 0), start)) ?? [];
  /** A code may have been wrapped, which has left spaces in it. @param {number} length */
  const joined = (length) =>
    text
      .slice(start, start + 2 * length)
      .replaceAll(" ", "")
      .slice(0, length)
      .toUpperCase();
  const length = lengthOf(joined(START.length + 2));
  const line = { title: title.trim(), name: name?.trim() ?? "", code: joined(length) };
  if (name !== undefined && line.code.startsWith(START) && isWhole(line.code, name)) return { ...line, fault: "" };
  const [code] = /^[0-9A-Z]*/.exec(text.slice(start, start + length)) ?? [""];
  if (name === undefined) return { ...line, code, fault: "nameless" };
  return { ...line, code, fault: !line.code.startsWith(START) ? "newer" : code.length < length ? "cut" : "changed" };
}

/** Each once. Null if there are too many. @param {string} chat @returns {FoundLine[] | null} */
export function linesIn(chat) {
  const text = chat
    .replace(MARKUP, "")
    .replace(/[\r\n][>\s]*/g, " ")
    .replace(/\s+/g, " ");
  /** @type {Map<string, FoundLine>} */
  const found = new Map();
  let count = 0;
  for (const match of text.matchAll(CODE_START)) {
    const line = lineAt(text, match.index + match[0].length - (match[1] ?? match[2]).length);
    const key = line.fault ? `${line.code} ${line.name}` : line.code;
    if (!found.has(key)) found.set(key, line);
    count += 1;
    if (found.size > MOST_LINES || count > MOST_LINES * MOST_COPIES) return null;
  }
  // A reply shows only the start of what it answers. That is no damage, if the whole line is there too.
  const lines = [...found.values()];
  const starts = new Set(
    lines.flatMap(({ code, name, fault }) => (fault ? [] : startsOf(code).map((each) => each + name))),
  );
  return lines.flatMap((line) => {
    if (!line.fault) return line;
    return line.fault === "cut" && starts.has(line.code.slice(0, LONGEST_START) + line.name)
      ? []
      : { ...line, code: "" };
  });
}

/** @param {string} code */
function startsOf(code) {
  return Array.from({ length: LONGEST_START }, (_none, index) => code.slice(0, index + 1));
}

/** The first text file in a zip, which is how WhatsApp exports a chat. @param {File} file @returns {Promise<Blob | null>} */
async function unzipped(file) {
  const bytes = new DataView(await file.arrayBuffer());
  /** @param {number} at */
  const short = (at) => bytes.getUint16(at, true);
  /** @param {number} at */
  const long = (at) => bytes.getUint32(at, true);
  let end = bytes.byteLength - 22;
  while (long(end) !== 0x06054b50) end -= 1;
  for (let at = long(end + 16); long(at) === 0x02014b50; at += 46 + short(at + 28) + short(at + 30) + short(at + 32)) {
    if (!(await file.slice(at + 46, at + 46 + short(at + 28)).text()).endsWith(".txt") || long(at + 24) > MOST_BYTES)
      continue;
    const header = long(at + 42);
    const start = header + 30 + short(header + 26) + short(header + 28);
    const packed = file.slice(start, start + long(at + 20));
    return short(at + 10)
      ? new Response(packed.stream().pipeThrough(new DecompressionStream("deflate-raw"))).blob()
      : packed;
  }
  return null;
}

/** As WhatsApp, Telegram or a mail program has saved it. Null for a zip with no chat. @param {File} file */
export async function chatIn(file) {
  const content = /\.zip$/i.test(file.name) ? await unzipped(file).catch(() => null) : file;
  const text = content && (await textOf(content));
  return text && /\.html?$/i.test(file.name)
    ? new DOMParser().parseFromString(text, "text/html").body.textContent
    : text;
}
