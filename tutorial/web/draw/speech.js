// This reads a table's sentences aloud. It uses only a voice that the browser says is on the device. Chrome on Android
// says that of every voice, so there the text may go to the phone's speech service.

import { all, h } from "../dom.js";

/** The longest that even a slow voice takes over one letter. */
const SLOWEST_LETTER_MS = 250;
/** What a reader would read. A notice that only asks her to wait is left out, and so are the stars of one step. */
const SPOKEN_PARTS =
  ".ck-notice:not([data-notice=waiting]) span, .ck-caption, .ck-row .ck-label, .ck-cheer[data-total], " +
  ".ck-line, .ck-choices .ck-button";
/**
 * Patterns for the tags under which a language's voices may be listed. Our catalogue's own variety comes first.
 * Firefox on Android has tags of three letters, such as "eng-US-f000".
 * @type {Record<string, string[]>}
 */
const VOICE_TAGS = { en: ["eng?"], es: ["es|spa"], pt: ["(pt|por)-pr?t", "pt|por"], id: ["id|ind?"], fa: ["fas?"] };
/** Safari calls every voice the default, even Apple's joke voices and robotic ones, whose addresses match this. */
const ODD_VOICES = /speech\.synthesis|eloquence/;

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
  for (const tag of VOICE_TAGS[lang] ?? [lang]) {
    const matching = voices.filter((voice) => new RegExp(`^(${tag})\\b`, "i").test(voice.lang.replace("_", "-")));
    if (matching.length)
      return matching.find((voice) => voice.default && !ODD_VOICES.test(voice.voiceURI)) ?? matching[0];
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
 * Return the sentences of a table that are to be read aloud, with cards, suits and signs by their names.
 * A row of signs, as in the result of the day's deal, is a picture and is left out.
 * @param {HTMLElement} root
 * @param {Record<string, string>} words
 * @param {string} parts
 */
export function sentencesIn(root, words, parts = SPOKEN_PARTS) {
  /** @param {Node} node @returns {string} */
  const inWords = (node) =>
    node instanceof Element
      ? (node.getAttribute("aria-label") ?? [...node.childNodes].map(inWords).join(""))
      : (node.textContent ?? "");
  return all(root, parts)
    .filter((part) => !part.closest(".ck-below, .ck-menu, details:not([open])"))
    .map((part) => inWords(part).replace(/[\u2066-\u2069]|[▼●×]{2,}/g, ""))
    .map((text) => text.replace(/(\p{L}*) ?([♠♥♦♣▲])/gu, (_all, word, sign) => withSuit(word, words[sign])).trim())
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
