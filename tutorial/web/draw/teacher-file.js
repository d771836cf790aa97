// The teacher's file. Python makes it and merges it; the page hands over the device's values, and downloads it.

import { h } from "../dom.js";
import { download } from "./paper.js";
import { handedIn } from "./paste.js";
import { textOf } from "../state/learner-file.js";
import { askToLast } from "../state/progress.js";
import { keepsNoMarks, loadAll, marksLeftBehind } from "../state/storage.js";

const MOST_BYTES = 10_000_000;
const PREFIXES = ["edition:", "actions:builder-", "actions:editor-", "actions:printing-"];

/** The block that was drawn last. It outlasts its table, since the single file goes to other pages with no reload.
 * @type {TeacherFileBlock | null} */
let latest = null;
/** @type {TableAccess | null} */
let table = null;
let isTooLarge = false; // The file that was chosen last.
let sentEdition = 0; // When the newest edition that Python has been sent was handed out.

/** @param {TeacherFileBlock} block */
function saveFile({ file }) {
  if (file) download(file[0], new Blob([file[1]], { type: "application/json" }));
}

/** Tell Python of a lesson that has been handed out since it last heard. @param {TeacherFileBlock} block */
function sendEditions({ learns, newestEdition }) {
  const newest = Math.max(0, ...Object.values(loadAll("edition:")).map(({ time }) => time ?? 0));
  if (learns && newest > newestEdition && newest !== sentEdition) table?.send(`${learns} ${handedIn([], [])}`);
  sentEdition = learns && newest > newestEdition ? newest : 0;
}

/** @param {TeacherFileBlock} block @param {Look} look */
export function drawTeacherFile(block, { restoring }) {
  const { words, isUnsaved, file } = block;
  if (block !== latest && !restoring) {
    latest = block;
    if (isUnsaved) askToLast();
    saveFile(block); // Only the answer to Save has a file.
  }
  queueMicrotask(() => sendEditions(block));
  const isUrgent = isUnsaved && keepsNoMarks();
  /** @param {string} tone @param {string} text */
  const line = (tone, text) => h("p.ck-line", { "data-tone": tone }, text);
  /** @param {string} action @param {string} label @param {boolean} [isPrimary] */
  const button = (action, label, isPrimary) =>
    h(
      "button.ck-button",
      { type: "button", "data-action": action, "data-key": action, "data-primary": isPrimary },
      label,
    );
  const input = h("input", { name: "teacher-file", "data-own": true, type: "file" });
  return h(
    "div.ck-teacher-file",
    {},
    line(isUrgent ? "note" : "past", isUrgent ? words.local : words.state),
    Object.keys(marksLeftBehind()).length > 0 && line("note", words.leftBehind),
    h(
      "div.ck-buttons",
      {},
      button(block.saves, words.save, isUrgent),
      file && button("save-again", words.again),
      h("label.ck-field", { "data-type": "file" }, h("span", {}, words.open), input),
    ),
    isTooLarge && h("p.ck-line", { "data-tone": "bad", role: "alert" }, words.tooLarge),
  );
}

/** The rest of an action, with all that the device has stored for a teacher. @param {string} [file] */
function withTheDevice(file) {
  return JSON.stringify({ values: Object.assign(marksLeftBehind(), ...PREFIXES.map(loadAll)), file });
}

/** @param {BeforeUnloadEvent} event */
function askBeforeLeaving(event) {
  if (latest?.isUnsaved && keepsNoMarks()) event.preventDefault();
}

/** @param {HTMLElement} root @param {TableAccess} access */
export function watchTeacherFile(root, access) {
  if (!root.querySelector(".ck-teacher-file")) return;
  table = access;
  addEventListener("beforeunload", askBeforeLeaving);
  root.addEventListener("click", ({ target }) => {
    const button = target instanceof Element ? target.closest(".ck-teacher-file button") : null;
    if (!(button instanceof HTMLElement) || !latest) return;
    if (button.dataset.action === latest.saves) access.send(`${latest.saves} ${withTheDevice()}`);
    else saveFile(latest);
  });
  root.addEventListener("change", async ({ target }) => {
    const file = target instanceof HTMLInputElement && target.name === "teacher-file" && target.files?.[0];
    if (!file || !latest) return;
    isTooLarge = file.size > MOST_BYTES;
    if (!isTooLarge) access.send(`${latest.opens} ${withTheDevice(await textOf(file))}`, true);
    target.value = "";
    access.draw();
  });
}
