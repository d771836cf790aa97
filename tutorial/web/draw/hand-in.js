// This draws and handles the end of a lesson or a game: the button that hands it in, and the line that a pupil sends.

import { all, h } from "../dom.js";
import { copyText } from "./paper.js";
import { inDigits } from "./parts.js";
import { codeOf, cleanForLine } from "../state/hand-in-code.js";
import { learnerOf, nameFault, saveLearner, tidyName } from "../state/learners.js";
import { loadOutcomes, loadStars } from "../state/progress.js";
import { PAGES_LEARNER } from "../state/storage.js";

const LONGEST_TITLE = 60;

/** The result of the last press. It is shown for as long as `fingerprintOf` still gives its `fingerprint`. */
let lastPress = { fingerprint: "", line: "", fault: "" };

/** @param {HandInBlock} block */
function marksOf({ keys }) {
  const [outcomes, stars] = [loadOutcomes(), loadStars()];
  return keys.map((key) => ({ outcomes: outcomes.get(key) ?? "", stars: stars[key] ?? 0 }));
}

/** Return a text that changes whenever the edition, the marks or the learner's name do. @param {HandInBlock} block */
function fingerprintOf(block) {
  return JSON.stringify([block.edition, marksOf(block), learnerOf(PAGES_LEARNER).name]);
}

/** Draw a note with the numbers of the questions that the learner has not finished. @param {HandInBlock} block */
function drawSkipped({ keys, asked, words }) {
  const stars = loadStars();
  const numbers = keys.flatMap((key, index) => (asked.includes(key) && !stars[key] ? inDigits(index + 1, words) : []));
  return numbers.length > 0 && h("p.ck-line", { "data-tone": "note" }, `${words.unfinished} (${numbers.join(" · ")})`);
}

/**
 * Draw the button, or the line once it has been pressed. `isHomework` says whether a teacher sent this page.
 * @param {HandInBlock} block
 * @param {boolean} isHomework
 */
export function drawHandIn(block, isHomework) {
  const { words, primary } = block;
  const { line, fault } = lastPress.fingerprint === fingerprintOf(block) ? lastPress : { line: "", fault: "" };
  /** @param {string} action @param {string} label @param {boolean} isPrimary */
  const button = (action, label, isPrimary) =>
    h(
      "button.ck-button",
      { type: "button", "data-action": action, "data-key": action, "data-primary": isPrimary, "data-text": line },
      label,
    );
  if (line) {
    const canShare = "share" in navigator;
    const buttons = [button("copy-line", words.copy, !canShare), canShare && button("share-line", words.share, true)];
    const text = h("p.ck-sent-line", { "data-zone": "hand-in", dir: "ltr" }, line);
    return h(
      "div.ck-hand-in",
      {},
      h("p.ck-line", { "data-tone": "ask", role: "alert" }, words.send),
      text,
      h("div.ck-buttons", {}, ...buttons),
    );
  }
  const asksForName = !learnerOf(PAGES_LEARNER).name && (primary || Boolean(fault));
  const input = h("input", { name: "learner", "data-own": true, dir: "auto", autocomplete: "off" });
  const faultNote = fault && fault !== "unasked" && h("small", { role: "alert" }, words[fault]);
  return h(
    "div.ck-hand-in",
    { "data-quiet": !primary && !asksForName },
    primary && drawSkipped(block),
    asksForName && h("label.ck-field", {}, h("span", {}, words.name), input, faultNote),
    h("div.ck-buttons", {}, button("hand-in", words.handIn, primary || asksForName || isHomework)),
  );
}

/**
 * Return the learner's hand-in line, or the fault that prevents it. If she has no name, save the one in the field.
 * @param {HandInBlock} block
 * @param {HTMLElement} root
 */
function handIn(block, root) {
  const field = root.querySelector('input[name="learner"]');
  let learner = learnerOf(PAGES_LEARNER);
  if (!learner.name) {
    const name = field instanceof HTMLInputElement ? tidyName(field.value) : "";
    const fault = field ? nameFault(name, PAGES_LEARNER) : "unasked";
    if (fault) return { line: "", fault };
    learner = { ...learner, name };
  }
  saveLearner(learner, { orInMemory: true }); // Saving gives her an id.
  const { id } = learnerOf(PAGES_LEARNER);
  const title = [...cleanForLine(block.title)].slice(0, LONGEST_TITLE).join("");
  const name = cleanForLine(learner.name);
  return { line: `Cangkul «${title}» «${name}» ${codeOf(block, { id, name }, marksOf(block), Date.now())}`, fault: "" };
}

/**
 * Handle the buttons that make, copy and share the line. Nothing leaves the device unless the learner sends it.
 * @param {HTMLElement} root
 * @param {TableAccess} table
 */
export function watchHandIn(root, { view, draw, words }) {
  root.addEventListener("click", ({ target }) => {
    const button = target instanceof Element ? target.closest('.ck-hand-in button, [data-action="hand-in"]') : null;
    const block = view().beside.find((other) => other.kind === "hand-in");
    if (!(button instanceof HTMLElement) || !block) return;
    if (button.dataset.action === "copy-line") return copyText(button, words.copied);
    if (button.dataset.action === "share-line") return navigator.share({ text: lastPress.line }).catch(() => {});
    const result = handIn(block, root);
    lastPress = { fingerprint: fingerprintOf(block), ...result };
    draw();
    all(root, ".ck-hand-in :is(input, button)")[0]?.focus();
    dispatchEvent(new Event("storage")); // This makes the header show her name.
  });
  root.addEventListener("keydown", ({ key, target, isComposing }) => {
    if (key === "Enter" && !isComposing && target instanceof HTMLInputElement && target.name === "learner")
      all(root, '[data-action="hand-in"]')[0]?.click();
  });
}
