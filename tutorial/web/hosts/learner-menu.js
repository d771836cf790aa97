// The button in a page's header that shows whose turn at the device it is, and the dialog that it opens.

import { all, h } from "../dom.js";
import { drawErasing, drawFace, drawLearner, drawList, drawSomeoneNew } from "../draw/learners.js";
import { download } from "../draw/paper.js";
import { Clearance } from "../input/clearance.js";
import { learnerAsText, openLearner } from "../state/learner-file.js";
import {
  addLearner,
  eraseLearner,
  giveTurn,
  isSameName,
  learnerOf,
  learners,
  nameFault,
  saveLearner,
  tidyName,
} from "../state/learners.js";
import { migrate } from "../state/migrations.js";
import { PAGES_LEARNER, watchStorage, whoseTurn } from "../state/storage.js";

const DOUBLE_TAP = 400; // ms
const ASKED = "cangkul.asked"; // In sessionStorage.

/** @returns {{opener: HTMLElement, words: LearnerWords} | null} */
function header() {
  const [opener] = all(document, '.ck-header [data-action="learners"]');
  return opener?.dataset.words ? { opener, words: JSON.parse(opener.dataset.words) } : null;
}

/** A page is one learner's for its whole life. If the turn has passed, it is loaded again as the other's. */
export function showLearner() {
  const found = header();
  if (!found) return;
  if (whoseTurn() !== PAGES_LEARNER) {
    for (const table of all(document, ".ck")) table.remove();
    return location.reload();
  }
  const { opener, words } = found;
  const { name, face } = learnerOf(PAGES_LEARNER);
  opener.replaceChildren(drawFace(face, words), h("bdi", {}, name));
  opener.setAttribute("aria-label", [name, words.says.who].filter(Boolean).join(" · "));
  opener.hidden = false;
}

/** @param {LearnerWords} words */
function openDialog(words) {
  const dialog = /** @type {HTMLDialogElement} */ (h("dialog.ck-learners", { "aria-label": words.says.who }));
  const opened = performance.now();
  let chosen = PAGES_LEARNER;
  let typed = { name: "", face: "" }; // In the form that was submitted last.
  const clearance = new Clearance(dialog);

  /** @param {Node[]} parts */
  function show(parts) {
    dialog.replaceChildren(h("div", {}, ...parts));
    all(dialog, "[autofocus], footer button")[0]?.focus();
    clearance.keep();
    showLearner();
  }

  /** @param {string} fault  The key of the words that say why it was not done, or "". */
  function settle(fault) {
    if (fault) all(dialog, "[role=alert]")[0].textContent = words.says[fault];
    else if (whoseTurn() === PAGES_LEARNER) show(drawList(words));
    else {
      dialog.close();
      showLearner();
    }
  }

  /** By a button's `data-action`. @type {Record<string, () => void>} */
  const does = {
    close: () => dialog.close(),
    "all-learners": () => show(drawList(words)),
    "edit-learner": () => show(drawLearner(learnerOf(chosen), words)),
    keep: () => show(drawLearner(learnerOf(chosen), words)),
    "someone-new": () => settle(addLearner({ id: "", ...typed }) ? "" : "unsaved"),
    "same-learner": () => settle(saveLearner({ ...learnerOf(chosen), ...typed }) ? "" : "unsaved"),
    "save-progress": () => {
      saveLearner(learnerOf(chosen)); // So that she has an id.
      const learner = learnerOf(chosen);
      download(`${learner.name || "cangkul"}.progress.json`, new Blob([learnerAsText(learner)]));
    },
    "erase-learner": () => {
      show(drawErasing(learnerOf(chosen), words));
      setTimeout(() => all(dialog, "[data-action=erase]")[0]?.removeAttribute("disabled"), DOUBLE_TAP);
    },
    erase: () => {
      eraseLearner(chosen);
      settle("");
    },
  };

  dialog.addEventListener("click", ({ target, timeStamp }) => {
    if (target === dialog && timeStamp - opened > DOUBLE_TAP) return dialog.close();
    const pressed = target instanceof Element ? target.closest("button") : null;
    chosen = pressed?.closest("li")?.dataset.key ?? chosen;
    if (pressed?.dataset.learner === undefined) does[pressed?.dataset.action ?? ""]?.();
    else if (chosen === PAGES_LEARNER) dialog.close();
    else settle(giveTurn(chosen) ? "" : "unsaved");
  });
  dialog.addEventListener("submit", (event) => {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    const fields = new FormData(form);
    const [name, face] = [tidyName(String(fields.get("learner"))), String(fields.get("face"))];
    const isNew = form.dataset.does === "add-learner";
    const fault = nameFault(name, isNew ? "" : chosen);
    if (fault) return settle(fault);
    typed = { name, face };
    const { name: oldName } = learnerOf(chosen);
    if (!isNew && oldName && !isSameName(oldName, name)) return show(drawSomeoneNew(oldName, name, words));
    does[isNew ? "someone-new" : "same-learner"]();
  });
  dialog.addEventListener("change", async ({ target }) => {
    if (!(target instanceof HTMLInputElement) || !target.files?.length) return;
    const fault = await openLearner(target.files[0], words.worstFirst);
    target.value = "";
    if (fault) settle(fault);
    else location.reload(); // Her tables must show what the file has added, even if it was her turn already.
  });
  dialog.addEventListener("close", () => dialog.remove());
  show(drawList(words));
  document.body.appendChild(dialog).showModal();
}

/** Once for each page, before its tables are drawn. */
export function offerLearners() {
  migrate();
  showLearner();
  watchStorage(showLearner, new AbortController().signal);
  document.addEventListener("click", ({ target }) => {
    const found = header();
    if (target instanceof Node && found?.opener.contains(target) && !document.querySelector(".ck-learners"))
      openDialog(found.words);
  });
}

/** Homework first asks who is doing it, if anyone here has a name. It asks once in a tab, since the answer loads the page again. */
export function askWhoIsThere() {
  const found = header();
  if (!found || !learners().some(({ name }) => name) || sessionStorage.getItem(ASKED) === location.href) return;
  sessionStorage.setItem(ASKED, location.href);
  openDialog(found.words);
}
