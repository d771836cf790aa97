// This picks the hand-in lines, and the links to lessons and games, out of a chat. No other word of it leaves this file.

import { isWhole, codeLength, CODE_PREFIX } from "./hand-in-code.js";

const MOST_LINES = 10_000;
/** How many times each line may be repeated in quotes and replies, on average. */
const MOST_COPIES = 10;
/** How far before a code to look for its title and name. */
const LOOK_BACK_CHARS = 300;
/** How much of a code is compared with a cut one. That reaches its time, which tells it from all others. */
const LONGEST_START_CHARS = 31;
const MARKUP = /[\u200b\u200e\u200f\u061c\u202a-\u202e\u2060-\u2069\ufeff\u00ad*_~\x60\\]/g;
/** This matches « and », and whatever a keyboard or a mail program may have made of them. */
const QUOTE = /«|»|<<|>>|["“”„‹›]/g;
const CODE_START = /(?:»|>>|["“”›]) ?([Cc] ?[Kk] ?\d)|\b(CK\d)(?=[0-9A-Z]{20})/g;
const BEFORE_A_TITLE = /Cangkul ?(?:«|<<|["“”„‹])/;
const AFTER_A_TITLE = / ?(?:»|>>|["“”›]) ?$/;
const LESSON_OR_GAME_LINK = /\b(?:lesson|v)\d+-[\w-]{20,}/g;
const LONGEST_NAME = 100;

/** @param {string} text */
function titleAtTheEndOf(text) {
  const parts = AFTER_A_TITLE.test(text) ? text.replace(AFTER_A_TITLE, "").split(BEFORE_A_TITLE) : [];
  return parts.length > 1 ? parts[parts.length - 1].trim() : "";
}

/**
 * Return each title and name that the text before a code could end in, the shortest name first. There may be several,
 * since a name may hold quotation marks itself.
 * @param {string} before
 */
function possibleTitlesAndNames(before) {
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

/**
 * Return the line whose code begins at the index `start`, with whatever part of the code is there.
 * @param {string} text
 * @param {number} start
 * @returns {FoundLine}
 */
function lineAt(text, start) {
  const candidates = possibleTitlesAndNames(text.slice(Math.max(start - LOOK_BACK_CHARS, 0), start)).filter(
    ({ isOpening }) => isOpening,
  );
  /**
   * Return `length` characters of the code, without the spaces that wrapping may have left in it.
   * @param {number} length
   */
  const codeWithoutSpaces = (length) =>
    text
      .slice(start, start + 2 * length)
      .replaceAll(" ", "")
      .slice(0, length)
      .toUpperCase();
  const length = codeLength(codeWithoutSpaces(CODE_PREFIX.length + 2));
  const whole = candidates.find(({ name }) => isWhole(codeWithoutSpaces(length), name));
  const { title = "", name } = whole ?? candidates[0] ?? {};
  const line = { title, name: name ?? "", code: codeWithoutSpaces(length) };
  if (whole && line.code.startsWith(CODE_PREFIX)) return { ...line, fault: "" };
  const [code] = /^[0-9A-Z]*/.exec(text.slice(start, start + length)) ?? [""];
  if (name === undefined) return { ...line, code, fault: "nameless" };
  if (!line.code.startsWith(CODE_PREFIX)) return { ...line, code, fault: "newer" };
  return { ...line, code, fault: code.length < length ? "cut" : "changed" };
}

/**
 * Return the hand-in lines of a chat, each once, or null if there are too many.
 * @param {string} chat
 * @returns {FoundLine[] | null}
 */
export function linesIn(chat) {
  const text = chat
    .replace(MARKUP, "")
    .replace(/[\r\n][>\s]*/g, " ")
    .replace(/\s+/g, " ");
  /** @type {Map<string, FoundLine>} */
  const linesByKey = new Map();
  let count = 0;
  for (const match of text.matchAll(CODE_START)) {
    const line = lineAt(text, match.index + match[0].length - (match[1] ?? match[2]).length);
    const key = line.fault ? `${line.code} ${line.name}` : line.code;
    if (!linesByKey.has(key)) linesByKey.set(key, line);
    count += 1;
    if (linesByKey.size > MOST_LINES || count > MOST_LINES * MOST_COPIES) return null;
  }
  // A reply shows only the start of what it answers. That is no damage, if the whole line is there too.
  const lines = [...linesByKey.values()];
  const starts = new Set(
    lines.flatMap(({ code, name, fault }) => (fault ? [] : startsOf(code).map((start) => start + name))),
  );
  return lines.flatMap((line) => {
    if (!line.fault) return line;
    const isQuotedStart = line.fault === "cut" && starts.has(line.code.slice(0, LONGEST_START_CHARS) + line.name);
    return isQuotedStart ? [] : { ...line, code: "" };
  });
}

/** @param {string} code */
function startsOf(code) {
  return Array.from({ length: LONGEST_START_CHARS }, (_none, index) => code.slice(0, index + 1));
}

/** Return the links to lessons and games in a chat, each once, in the order of the chat. @param {string} chat */
export function linksIn(chat) {
  return [...new Set(chat.match(LESSON_OR_GAME_LINK))];
}
