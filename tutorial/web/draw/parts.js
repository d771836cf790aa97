// The smallest things that are drawn: a card, a button, a sentence.

import { ART } from "./art.js";
import { h } from "../dom.js";
import { loadTries } from "../state/progress.js";
import { load, PAGES_LEARNER } from "../state/storage.js";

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

/** A player's face, from its layers. @param {string[]} layers */
export function drawPortrait(layers) {
  layers.forEach(install);
  return h(
    "svg.ck-portrait",
    { viewBox: "0 0 40 40", "aria-hidden": "true" },
    ...layers.map((id) => h("use", { href: `#${id}` })),
  );
}

/** The layers of this page's learner's face. @param {string} mood */
export function ownFace(mood) {
  const head = `ck-head-${load(`learner:${PAGES_LEARNER}`).face}`;
  return [Object.hasOwn(ART, head) ? head : "ck-head-cat", `ck-mood-${mood}`];
}

/** As the catalogue writes numbers. Intl would take longer to start than the whole table does.
 * @param {number} count @param {Record<string, string>} words */
export function inDigits(count, { digits }) {
  return String(count).replace(/\d/g, (digit) => digits[Number(digit)]);
}

/** @param {CardView} card @param {Look} look */
export function drawCard(card, { words }) {
  const attributes = {
    "data-card": card.code,
    "data-key": card.code,
    "data-mark": card.mark,
    "aria-label": [card.name, ...(card.votes ?? []).map(({ text }) => text)].join(", "),
    "aria-description": card.mark && words[card.mark],
  };
  return card.action
    ? h("button.ck-card", { ...attributes, type: "button", "data-send": card.action }, face(card.art))
    : h("span.ck-card", { ...attributes, role: "img" }, face(card.art), drawVotes(card.votes));
}

/** A class's votes for one answer, side by side. @param {Votes[] | undefined} votes */
function drawVotes(votes) {
  const bars = (votes ?? []).map(({ text, share }) => h("b", { style: `--share:${share}`, "data-none": !share }, text));
  return bars.length > 0 && h("span.ck-votes", { dir: "ltr" }, ...bars);
}

/** Text in which names such as 10♥ keep their colour and their direction. @param {string} text @param {Look} look */
export function sentence(text, { named }) {
  const names = Object.keys(named);
  if (!names.length) return [text];
  return text.split(new RegExp(`(${names.join("|")})`)).map((part) => {
    if (!names.includes(part)) return part;
    const { suit, spoken } = named[part];
    return h("span.ck-named", { dir: "ltr", "data-suit": suit, role: "img", "aria-label": spoken }, part);
  });
}

/** @param {LineView} line @param {Look} look */
export function drawLine({ tone, text }, look) {
  // Keyed by its text, so that a screen reader hears the sentences that are new.
  return h("p.ck-line", { "data-tone": tone, "data-key": text }, ...sentence(text, look));
}

/** By the learner's own calendar, as in 2026-12-25. */
export function today() {
  const now = new Date();
  return [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((part) => String(part).padStart(2, "0")).join("-");
}

/** What a control sends after its action. @param {Effect | undefined} effect @param {string} address */
function whatOnlyThePageKnows(effect, address) {
  if (effect === "send-address") return String(new URL(address, location.href));
  if (effect === "send-progress") return JSON.stringify(loadTries());
  return effect === "send-date" ? today() : "";
}

/** Where numbers have a decimal comma, a spreadsheet splits a CSV file at semicolons. */
function separator() {
  return (0.5).toLocaleString(navigator.language).includes(",") ? ";" : ",";
}

/** @param {string} name @param {string} text */
function fileAddress(name, text) {
  if (name.endsWith(".zip")) return `data:application/zip;base64,${text}`;
  const content = name.endsWith(".csv") ? text.replaceAll("\x1f", separator()) : text;
  return `data:application/octet-stream,${encodeURIComponent(content.replace(/\p{Surrogate}/gu, "?"))}`;
}

/** @param {ControlView} control @param {Look} look */
export function drawControl(control, look) {
  const { action, effect, primary, mark } = control;
  const attributes = {
    "data-action": action.split(" ")[0],
    "data-key": action,
    "data-effect": effect,
    "data-primary": primary,
    "data-mark": mark,
    "data-class": control.class_name,
    "data-confirms": control.confirms,
    "aria-label": (control.face || control.sign) && control.label,
    title: control.sign && control.label,
    "data-sign": Boolean(control.sign),
  };
  const label = control.face
    ? drawPortrait(control.face)
    : h("span", {}, ...sentence(control.sign ?? control.label, look));
  const address = look.host.link(control.lesson ?? "");
  if (effect === "link") return h("a.ck-button", { ...attributes, href: address }, label);
  if (effect === "window") return h("a.ck-button", { ...attributes, href: address, target: action }, label);
  if (control.file) {
    const [name, text] = control.file;
    return h("a.ck-button", { ...attributes, href: fileAddress(name, text), download: name }, label);
  }
  const pressed = control.pressed === undefined ? null : String(control.pressed);
  const send = [action, whatOnlyThePageKnows(effect, address)].filter(Boolean).join(" ");
  const hidden = effect === "send-date" && control.text === today();
  return h(
    "button.ck-button",
    {
      ...attributes,
      type: "button",
      "data-send": send,
      "data-text": control.text,
      "data-deliberate": control.deliberate,
      hidden,
      disabled: !control.enabled,
      "aria-pressed": pressed,
    },
    label,
    drawVotes(control.votes),
  );
}

/** A button of the page's own. Its name is what it does, and the key of its words.
 * @param {string} name @param {Look} look @param {boolean} [primary] */
export function drawOwnButton(name, { words }, primary) {
  return h(
    "button.ck-button",
    { type: "button", "data-action": name, "data-effect": name, "data-primary": primary },
    words[name],
  );
}

/** @param {string} name @param {ControlView[]} controls @param {Look} look */
export function drawControls(name, controls, look) {
  return h(`div.${name}.ck-buttons`, {}, ...controls.map((control) => drawControl(control, look)));
}
