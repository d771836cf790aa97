// This draws the smallest parts of a view, such as a card, a button or a sentence.

import { ART } from "./art.js";
import { h } from "../dom.js";
import { loadTries } from "../state/progress.js";
import { load, PAGES_LEARNER } from "../state/storage.js";

/**
 * Put a drawing on the page, unless it is there. Each is added when first needed, since a table uses few of them.
 * @param {string} id
 */
function installDrawing(id) {
  const attributes = { id: "ck-art", "aria-hidden": "true", width: 0, height: 0, style: "position:absolute" };
  const sprite = document.getElementById("ck-art") ?? document.body.appendChild(h("svg", attributes));
  if (sprite.querySelector(`#${id}`)) return;
  for (const [, shape] of ART[id].matchAll(/href="#([^"]+)"/g)) installDrawing(shape);
  sprite.insertAdjacentHTML("beforeend", `<defs>${ART[id]}</defs>`);
}

/** Draw one side of a card, given the id of its drawing. @param {string} art */
export function face(art) {
  installDrawing(art);
  return h("svg", { viewBox: "0 0 100 140", "aria-hidden": "true" }, h("use", { href: `#${art}` }));
}

/** Draw a player's face from the ids of its layers. @param {string[]} layers */
export function drawPortrait(layers) {
  layers.forEach(installDrawing);
  return h(
    "svg.ck-portrait",
    { viewBox: "0 0 40 40", "aria-hidden": "true" },
    ...layers.map((id) => h("use", { href: `#${id}` })),
  );
}

/** Return the layers of the face of this page's learner. @param {string} mood */
export function learnerFaceLayers(mood) {
  const { face } = load(`learner:${PAGES_LEARNER}`);
  const head = `ck-head-${face}`;
  return [Object.hasOwn(ART, head) ? head : "ck-head-cat", `ck-mood-${mood}`];
}

/**
 * Write a number in the digits of the page's language. Intl would take longer to start than the whole table does.
 * @param {number} count
 * @param {Record<string, string>} words
 */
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

/** Draw a class's votes for one answer, side by side. @param {Votes[] | undefined} votes */
function drawVotes(votes) {
  const bars = (votes ?? []).map(({ text, share }) => h("b", { style: `--share:${share}`, "data-none": !share }, text));
  return bars.length > 0 && h("span.ck-votes", { dir: "ltr" }, ...bars);
}

/**
 * Split a text into nodes, so that cards' names such as 10♥ keep their colour and their direction.
 * @param {string} text
 * @param {Look} look
 */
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
  // The line is keyed by its text, so that a screen reader hears the sentences that are new.
  return h("p.ck-line", { "data-tone": tone, "data-key": text }, ...sentence(text, look));
}

/** Return the date on the learner's device, as in 2026-12-25. */
export function today() {
  const now = new Date();
  return [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((part) => String(part).padStart(2, "0")).join("-");
}

/**
 * Return what a control sends after its action. Only the page knows these things.
 * @param {Effect | undefined} effect
 * @param {string} address
 */
function actionArgument(effect, address) {
  if (effect === "send-address") return String(new URL(address, location.href));
  if (effect === "send-progress") return JSON.stringify(loadTries());
  return effect === "send-date" ? today() : "";
}

/** Return the separator for a CSV file. Where numbers have a decimal comma, a spreadsheet splits at semicolons. */
function csvSeparator() {
  return (0.5).toLocaleString().includes(",") ? ";" : ",";
}

/**
 * Return a data: URL for a file. A zip's `text` is in base 64, and a CSV file's has \x1f between its cells.
 * @param {string} name
 * @param {string} text
 */
function fileAddress(name, text) {
  if (name.endsWith(".zip")) return `data:application/zip;base64,${text}`;
  const content = name.endsWith(".csv") ? text.replaceAll("\x1f", csvSeparator()) : text;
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
  const send = [action, actionArgument(effect, address)].filter(Boolean).join(" ");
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

/**
 * Draw a button that the page handles without Python. `name` is both its effect and the key of its label.
 * @param {string} name
 * @param {Look} look
 * @param {boolean} [primary]
 */
export function drawPageButton(name, { words }, primary) {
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
