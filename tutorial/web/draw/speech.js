// Reading a table's sentences aloud. Only a voice on the device is used, so no text leaves it.

import { all, h } from "../dom.js";

const SAID = ".ck-line, .ck-choices .ck-button";
/** Other tags under which a language's voices go, the one that our catalogue is written in first. @type {Record<string, string[]>} */
const TAGS = { pt: ["pt-pt", "pt"], id: ["id", "in"] };

/** The sentence that is said last. It is held here, since Chrome forgets one that nothing refers to. @type {SpeechSynthesisUtterance | null} */
let last = null;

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

/** What is to be heard of a table, with cards and suits by their names. @param {HTMLElement} root @param {Record<string, string>} words */
export function sentencesIn(root, words) {
  /** @param {Node} node @returns {string} */
  const inWords = (node) =>
    node instanceof Element
      ? (node.getAttribute("aria-label") ?? [...node.childNodes].map(inWords).join(""))
      : (node.textContent ?? "");
  return all(root, SAID)
    .filter((part) => !part.closest(".ck-below, .ck-menu, details:not([open])"))
    .map((part) => inWords(part).replace(/[♠♥♦♣]/g, (sign) => ` ${words[sign]}`))
    .map((text) => text.replace(/[\u2066-\u2069▲▼●]/g, "").trim())
    .filter(Boolean);
}

export function isSpeaking() {
  return last !== null;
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
