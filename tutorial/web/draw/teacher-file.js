// This draws and handles the block for the teacher's file. Python makes the file and merges it. The page hands over the
// device's values, and downloads the result.

import { h } from "../dom.js";
import { download } from "./paper.js";
import { handedInJson } from "./paste.js";
import { textOf } from "../state/learner-file.js";
import { requestPersistentStorage } from "../state/progress.js";
import { keepsMarksInMemory, loadAll, marksLeftBehind } from "../state/storage.js";

const MOST_BYTES = 10_000_000;
const TEACHERS_KEY_PREFIXES = ["edition:", "actions:builder-", "actions:editor-", "actions:printing-"];

/**
 * The block that was drawn last. It outlasts its table, since the single file goes to other pages with no reload.
 * @type {TeacherFileBlock | null}
 */
let latestBlock = null;
/** @type {TableAccess | null} */
let table = null;
/** Whether the file that was chosen last was too large. */
let isTooLarge = false;
/** The time at which the newest edition sent to Python was handed out, or 0. */
let sentEditionTime = 0;

/** @param {TeacherFileBlock} block */
function saveFile({ file }) {
  if (file) download(file[0], new Blob([file[1]], { type: "application/json" }));
}

/**
 * Tell Python of any edition that has been handed out since the newest that it knows.
 * @param {TeacherFileBlock} block
 */
function sendEditions({ learns, newestEdition }) {
  const newest = Math.max(0, ...Object.values(loadAll("edition:")).map(({ time }) => time ?? 0));
  const hasNewEdition = newest > newestEdition;
  if (hasNewEdition && newest !== sentEditionTime) table?.send(`${learns} ${handedInJson([], [])}`);
  sentEditionTime = hasNewEdition ? newest : 0;
}

/** @param {TeacherFileBlock} block @param {Look} look */
export function drawTeacherFile(block, { restoring }) {
  const { words, isUnsaved, file } = block;
  if (block !== latestBlock && !restoring) {
    latestBlock = block;
    if (isUnsaved) requestPersistentStorage();
    saveFile(block); // Only the answer to Save has a file.
  }
  queueMicrotask(() => sendEditions(block));
  const isUrgent = isUnsaved && keepsMarksInMemory();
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

/**
 * Return an action's argument: JSON with all that the device has stored for a teacher, and any file's text.
 * @param {string} [file]
 */
function deviceValuesJson(file) {
  return JSON.stringify({ values: Object.assign(marksLeftBehind(), ...TEACHERS_KEY_PREFIXES.map(loadAll)), file });
}

/** @param {BeforeUnloadEvent} event */
function askBeforeLeaving(event) {
  if (latestBlock?.isUnsaved && keepsMarksInMemory()) event.preventDefault();
}

/** @param {HTMLElement} root @param {TableAccess} access */
export function watchTeacherFile(root, access) {
  if (!root.querySelector(".ck-teacher-file")) return;
  table = access;
  addEventListener("beforeunload", askBeforeLeaving);
  root.addEventListener("click", ({ target }) => {
    const button = target instanceof Element ? target.closest(".ck-teacher-file button") : null;
    if (!(button instanceof HTMLElement) || !latestBlock) return;
    if (button.dataset.action === latestBlock.saves) access.send(`${latestBlock.saves} ${deviceValuesJson()}`);
    else saveFile(latestBlock);
  });
  root.addEventListener("change", async ({ target }) => {
    const file = target instanceof HTMLInputElement && target.name === "teacher-file" && target.files?.[0];
    if (!file || !latestBlock) return;
    isTooLarge = file.size > MOST_BYTES;
    if (!isTooLarge) access.send(`${latestBlock.opens} ${deviceValuesJson(await textOf(file))}`, true);
    target.value = "";
    access.draw();
  });
}
