// Reading a table's sentences aloud. Only a voice on the device is used, so no text leaves it.

import { all, h } from "../dom.js";

const SLOWEST = 250; // ms for a letter.
const SAID = ".ck-line, .ck-choices .ck-button";
/** Other tags under which a language's voices go, the one that our catalogue is written in first. @type {Record<string, string[]>} */
const TAGS = { pt: ["pt-pt", "pt"], id: ["id", "in"] };

/** The sentence that is said last. It is held here, since Chrome forgets one that nothing refers to. @type {SpeechSynthesisUtterance | null} */
let last = null;
let overBy = 0; // The time by which even a slow voice has said it.
let isAllowed = false;

/** @param {string} lang */
export function voiceFor(lang) {
  const voices = (window.speechSynthesis?.getVoices() ?? []).filter(({ localService }) => localService);
  for (const tag of TAGS[lang] ?? [lang.toLowerCase()]) {
    const found = voices.filter((voice) => `${voice.lang.toLowerCase().replace("_", "-")}-`.startsWith(`${tag}-`));
    if (found.length) return found.find((voice) => voice.default) ?? found[0];
  }
  return null;
}

/** A browser lists its voices some time after the page has loaded. @param {() => void} redraw @param {AbortSignal} signal */
export function watchVoices(redraw, signal) {
  window.speechSynthesis?.addEventListener?.("voiceschanged", redraw, { signal });
  addEventListener("pagehide", stopSpeaking, { signal });
  signal.addEventListener("abort", stopSpeaking);
}

/** In "No spade ♠?" the suit is said once. @param {string} word @param {string} suit */
function withSuit(word, suit) {
  return word.length > 2 && suit.startsWith(word.toLowerCase()) ? word : `${word} ${suit}`;
}

/** What is to be heard of a table, with cards and suits by their names. @param {HTMLElement} root @param {Record<string, string>} words */
export function sentencesIn(root, words) {
  /** @param {Node} node @returns {string} */
  const inWords = (node) =>
    node instanceof Element
      ? (node.getAttribute("aria-label") ?? [...node.childNodes].map(inWords).join(""))
      : (node.textContent ?? "");
  return all(root, SAID)
    .filter((part) => !part.closest(".ck-below, .ck-menu, details:not([open])"))
    .map((part) => inWords(part).replace(/[\u2066-\u2069▲▼●]/g, ""))
    .map((text) => text.replace(/(\p{L}*) ?([♠♥♦♣])/gu, (_all, word, sign) => withSuit(word, words[sign])).trim())
    .filter(Boolean);
}

/** The browser is asked too, since it may drop a sentence, or stall, and never report its end. */
export function isSpeaking() {
  return last !== null && performance.now() < overBy && (speechSynthesis.speaking || speechSynthesis.pending);
}

/** Call this in a tap. An iPhone drops all speech until a page has spoken in one. @param {string} lang */
export function allowSpeech(lang) {
  const voice = voiceFor(lang);
  if (isAllowed || !voice) return;
  isAllowed = true;
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(" "), { voice }));
}

export function stopSpeaking() {
  if (last) speechSynthesis.cancel();
  last = null;
}

/** In place of whatever is being said. @param {string[]} texts @param {string} lang */
export function speak(texts, lang) {
  const voice = voiceFor(lang);
  if (!voice || !texts.length) return;
  stopSpeaking();
  overBy = performance.now() + SLOWEST * texts.join("").length;
  for (const text of texts) {
    const utterance = Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang });
    utterance.onend = utterance.onerror = () => {
      if (last === utterance) last = null;
    };
    last = utterance;
    speechSynthesis.speak(utterance);
  }
}

/** It stays on until it is pressed again. @param {boolean} isOn @param {Look} look */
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
