// The smallest things that are drawn: a card, a button, a sentence.

import { ART } from "./art.js";
import { h } from "../dom.js";

/** @type {Record<string, string>} */
const SUITS = { "♠": "spades", "♥": "hearts", "♦": "diamonds", "♣": "clubs" };

/** Put a drawing on the page when it is first needed. A table uses few of them. @param {string} id */
function install(id) {
  const attributes = { id: "ck-art", "aria-hidden": "true", width: 0, height: 0, style: "position:absolute" };
  const sprite = document.getElementById("ck-art") ?? document.body.appendChild(h("svg", attributes));
  if (sprite.querySelector(`#${id}`)) return;
  for (const [, shape] of ART[id].matchAll(/href="#([^"]+)"/g)) install(shape);
  sprite.insertAdjacentHTML("beforeend", `<defs>${ART[id]}</defs>`);
}

/** @param {string} art */
export function face(art) {
  install(art);
  return h("svg", { viewBox: "0 0 100 140", "aria-hidden": "true" }, h("use", { href: `#${art}` }));
}

/** @param {CardView} card @param {Look} look */
export function drawCard(card, { words }) {
  const attributes = {
    "data-card": card.code,
    "data-key": card.code,
    "data-mark": card.mark,
    "aria-label": card.name,
    "aria-description": card.mark && words[card.mark],
  };
  return card.action
    ? h("button.ck-card", { ...attributes, type: "button", "data-send": card.action }, face(card.art))
    : h("span.ck-card", { ...attributes, role: "img" }, face(card.art));
}

/** Text in which names such as 10♥ keep their colour and their direction. @param {string} text @param {Look} look */
export function sentence(text, { spoken }) {
  return text.split(/((?:10|[2-9AKQJ])[♠♥♦♣])/).map((part, index) => {
    if (index % 2 === 0) return part;
    const voice = spoken[part] ? { role: "img", "aria-label": spoken[part] } : {};
    return h("span.ck-named", { dir: "ltr", "data-suit": SUITS[part.slice(-1)], ...voice }, part);
  });
}

/** @param {{tone: string, text: string}} line @param {Look} look */
export function drawLine({ tone, text }, look) {
  // Keyed by its text, so that a screen reader hears the sentences that are new.
  return h("p.ck-line", { "data-tone": tone, "data-key": text }, ...sentence(text, look));
}

/** @param {Control} control @param {Look} look */
export function drawControl(control, look) {
  const [verb] = control.action.split(" ");
  const attributes = { "data-action": verb, "data-key": control.action, "data-primary": control.primary, "data-mark": control.mark };
  const label = h("span", {}, ...sentence(control.label, look));
  const address = control.lesson && look.host.link(control.lesson);
  if (address && verb === "lesson") {
    return h("a.ck-button", { ...attributes, href: address }, label);
  }
  if (control.file) {
    const [name, text] = control.file;
    const href = `data:application/octet-stream,${encodeURIComponent(text.replace(/\p{Surrogate}/gu, "?"))}`;
    return h("a.ck-button", { ...attributes, href, download: name }, label);
  }
  const pressed = control.pressed === undefined ? null : String(control.pressed);
  // Python cannot know where a lesson is served, so an action that needs its address gets it here.
  const send = address ? `${control.action} ${new URL(address, location.href)}` : control.action;
  return h("button.ck-button", { ...attributes, type: "button", "data-send": send, disabled: !control.enabled, "aria-pressed": pressed }, label);
}

/** @param {string} name @param {Control[]} controls @param {Look} look */
export function drawControls(name, controls, look) {
  return h(`div.${name}.ck-buttons`, {}, ...controls.map((control) => drawControl(control, look)));
}
