// This reads a table's sentences aloud. Only a voice on the device is used, so no text leaves it.

import { all, h } from "../dom.js";

/** The longest that even a slow voice takes over one letter. */
const SLOWEST_LETTER_MS = 250;
const SPOKEN_PARTS = ".ck-line, .ck-choices .ck-button";
/**
 * The tags under which a language's voices may be listed. The variety that our catalogue is written in comes first.
 * @type {Record<string, string[]>}
 */
const VOICE_TAGS = { pt: ["pt-pt", "pt"], id: ["id", "in"] };

/**
 * The last sentence in the queue. It is held here, since Chrome forgets one that nothing refers to.
 * @type {SpeechSynthesisUtterance | null}
 */
let lastUtterance = null;
/** The time, by `performance.now()`, at which even a slow voice will have finished. */
let speechDeadline = 0;
let isAllowed = false;

/** Return a voice on the device for this language, or null. @param {string} lang */
export function voiceFor(lang) {
  const voices = (window.speechSynthesis?.getVoices() ?? []).filter(({ localService }) => localService);
  for (const tag of VOICE_TAGS[lang] ?? [lang.toLowerCase()]) {
    const matching = voices.filter((voice) => `${voice.lang.toLowerCase().replace("_", "-")}-`.startsWith(`${tag}-`));
    if (matching.length) return matching.find((voice) => voice.default) ?? matching[0];
  }
  return null;
}

/**
 * Redraw when the browser lists its voices, which is some time after loading. Stop speaking when the page or the table
 * goes.
 * @param {() => void} redraw
 * @param {AbortSignal} signal
 */
export function watchVoices(redraw, signal) {
  window.speechSynthesis?.addEventListener?.("voiceschanged", redraw, { signal });
  addEventListener("pagehide", stopSpeaking, { signal });
  signal.addEventListener("abort", stopSpeaking);
}

/**
 * Return a word followed by a suit's name, unless the word already names it. In "No spade ♠?" the suit is said once.
 * @param {string} word
 * @param {string} suit
 */
function withSuit(word, suit) {
  return word.length > 2 && suit.startsWith(word.toLowerCase()) ? word : `${word} ${suit}`;
}

/**
 * Return the sentences of a table that are to be read aloud, with cards and suits by their names.
 * @param {HTMLElement} root
 * @param {Record<string, string>} words
 */
export function sentencesIn(root, words) {
  /** @param {Node} node @returns {string} */
  const inWords = (node) =>
    node instanceof Element
      ? (node.getAttribute("aria-label") ?? [...node.childNodes].map(inWords).join(""))
      : (node.textContent ?? "");
  return all(root, SPOKEN_PARTS)
    .filter((part) => !part.closest(".ck-below, .ck-menu, details:not([open])"))
    .map((part) => inWords(part).replace(/[\u2066-\u2069▲▼●]/g, ""))
    .map((text) => text.replace(/(\p{L}*) ?([♠♥♦♣])/gu, (_all, word, sign) => withSuit(word, words[sign])).trim())
    .filter(Boolean);
}

/**
 * Return whether a sentence is being read. The browser and the clock are checked too, since a browser may drop a
 * sentence, or stall, and never report its end.
 */
export function isSpeaking() {
  return (
    lastUtterance !== null &&
    performance.now() < speechDeadline &&
    (speechSynthesis.speaking || speechSynthesis.pending)
  );
}

/**
 * Unlock speech by saying a blank. Call this during a tap: an iPhone drops all speech until a page has spoken in one.
 * @param {string} lang
 */
export function allowSpeech(lang) {
  const voice = voiceFor(lang);
  if (isAllowed || !voice) return;
  isAllowed = true;
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(" "), { voice }));
}

export function stopSpeaking() {
  if (lastUtterance) speechSynthesis.cancel();
  lastUtterance = null;
}

/** Say these sentences, in place of whatever is being said. @param {string[]} texts @param {string} lang */
export function speak(texts, lang) {
  const voice = voiceFor(lang);
  if (!voice || !texts.length) return;
  stopSpeaking();
  speechDeadline = performance.now() + SLOWEST_LETTER_MS * texts.join("").length;
  for (const text of texts) {
    const utterance = Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang });
    utterance.onend = utterance.onerror = () => {
      if (lastUtterance === utterance) lastUtterance = null;
    };
    lastUtterance = utterance;
    speechSynthesis.speak(utterance);
  }
}

/**
 * Draw the button that turns reading aloud on and off, if there is a voice. It stays on until it is pressed again.
 * @param {boolean} isOn
 * @param {Look} look
 */
export function drawSpeaker(isOn, { lang, words }) {
  const shape = "M3 9v6h4l5 4V5L7 9zm13-.5q3 3.5 0 7m3-10q5.5 6.5 0 13";
  const attributes = { "aria-label": words.readAloud, title: words.readAloud, "aria-pressed": String(isOn) };
  return (
    voiceFor(lang) &&
    h(
      "button.ck-speaker",
      { ...attributes, type: "button", "data-action": "read-aloud", "data-effect": "readAloud" },
      h("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, h("path", { d: shape })),
    )
  );
}
