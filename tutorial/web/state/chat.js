// Picks the hand-in lines, and the links to lessons, out of a chat. No other word of it leaves this file.

import { isWhole, lengthOf, START } from "./hand-in-code.js";

const MOST_LINES = 10_000;
const MOST_COPIES = 10; // Of each, on average, in quotes and replies.
const LOOK_BACK = 300; // Characters, for a title and a name.
const LONGEST_START = 31; // Characters of a code. They reach its time, which tells it from all others.
const MARKUP = /[\u200b\u200e\u200f\u061c\u202a-\u202e\u2060-\u2069\ufeff\u00ad*_~\x60\\]/g;
const QUOTE = /«|»|<<|>>|["“”„‹›]/g; // What a keyboard or a mail program may have made of « and ».
const CODE_START = /(?:»|>>|["“”›]) ?([Cc] ?[Kk] ?\d)|\b(CK\d)(?=[0-9A-Z]{20})/g;
const BEFORE_A_TITLE = /Cangkul ?(?:«|<<|["“”„‹])/;
const AFTER_A_TITLE = / ?(?:»|>>|["“”›]) ?$/;
const LESSON_LINK = /\blesson\d+-[\w-]{20,}/g;
const LONGEST_NAME = 100;

/** @param {string} text */
function titleAtTheEndOf(text) {
  const parts = AFTER_A_TITLE.test(text) ? text.replace(AFTER_A_TITLE, "").split(BEFORE_A_TITLE) : [];
  return parts.length > 1 ? parts[parts.length - 1].trim() : "";
}

/** Each title and name that the text before a code could end in, the shortest name first. A name may hold quotes itself.
 * @param {string} before */
function namings(before) {
  const quotes = [...before.matchAll(QUOTE)];
  const closing = quotes.pop();
  if (!closing || before.slice(closing.index + closing[0].length).trim()) return [];
  const openings = quotes.filter(({ index }) => closing.index - index <= LONGEST_NAME).reverse();
  return openings.map(({ index, 0: quote }) => ({
    title: titleAtTheEndOf(before.slice(0, index)),
    name: before.slice(index + quote.length, closing.index).trim(),
    isOpening: /[«<„‹]/.test(quote) || (!/[»>›]/.test(quote) && !/\S/.test(before[index - 1] ?? "")),
  }));
}

/** @param {string} text @param {number} start  Where a code does. @returns {FoundLine} With whatever part of its code is there. */
function lineAt(text, start) {
  const possible = namings(text.slice(Math.max(start - LOOK_BACK, 0), start)).filter(({ isOpening }) => isOpening);
  /** A code may have been wrapped, which has left spaces in it. @param {number} length */
  const joined = (length) =>
    text
      .slice(start, start + 2 * length)
      .replaceAll(" ", "")
      .slice(0, length)
      .toUpperCase();
  const length = lengthOf(joined(START.length + 2));
  const whole = possible.find(({ name }) => isWhole(joined(length), name));
  const { title = "", name } = whole ?? possible[0] ?? {};
  const line = { title, name: name ?? "", code: joined(length) };
  if (whole && line.code.startsWith(START)) return { ...line, fault: "" };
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

/** The links to lessons in a chat, each once, in the order in which they first came. @param {string} chat */
export function linksIn(chat) {
  return [...new Set(chat.match(LESSON_LINK))];
}
