// This handles the button in a page's header that shows who is using the device, and the dialog that it opens.

import { isHomework } from "./address.js";
import { all, h } from "../dom.js";
import { drawErasing, drawFace, drawLearner, drawList, drawSomeoneNew } from "../draw/learners.js";
import { download } from "../draw/paper.js";
import { DOUBLE_TAP_MS } from "../input/aim.js";
import { Clearance } from "../input/clearance.js";
import { learnerAsText, openLearnerFile } from "../state/learner-file.js";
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

/** The sessionStorage key that holds the address at which this tab last asked who is there. */
const ASKED_KEY = "cangkul.asked";
/** The sessionStorage key that is set when the turn has gone to a learner who did not ask for it. */
const MUST_ASK_KEY = "cangkul.mustAsk";

/** @returns {{opener: HTMLElement, words: LearnerWords} | null} */
function findLearnerButton() {
  const [opener] = all(document, '.ck-header [data-action="learners"]');
  return opener?.dataset.words ? { opener, words: JSON.parse(opener.dataset.words) } : null;
}

/**
 * Show this page's learner in the header. A page is one learner's for its whole life, so if another has taken the turn,
 * reload it as hers.
 */
export function showLearner() {
  const button = findLearnerButton();
  if (!button) return;
  if (whoseTurn() !== PAGES_LEARNER) {
    for (const table of all(document, ".ck")) table.remove();
    return location.reload();
  }
  const { opener, words } = button;
  const { name, face } = learnerOf(PAGES_LEARNER);
  opener.replaceChildren(drawFace(face, words), h("bdi", {}, name));
  opener.setAttribute("aria-label", [name, words.says.who].filter(Boolean).join(" · "));
  opener.hidden = false;
}

/**
 * If this page is a check, change the address to the course's start, for the reload that follows. A new learner has
 * been taught nothing yet, and her first tries would count. A check that was set as homework stays.
 */
function leaveAnyCheck() {
  const [home] = all(document, ".ck-header a.ck-home[href]");
  if (home && document.querySelector(".ck[data-check]") && !isHomework())
    history.pushState(null, "", home.getAttribute("href"));
}

/** @param {LearnerWords} words */
function openDialog(words) {
  if (document.querySelector(".ck-learners")) return;
  const dialog = /** @type {HTMLDialogElement} */ (h("dialog.ck-learners", { "aria-label": words.says.who }));
  const openedAt = performance.now();
  let chosenKey = PAGES_LEARNER;
  /** The name and face in the form that was submitted last. */
  let typed = { name: "", face: "" };
  const clearance = new Clearance(dialog);

  /** @param {Node[]} parts */
  function show(parts) {
    dialog.replaceChildren(h("div", {}, ...parts));
    all(dialog, "[autofocus], footer button")[0]?.focus();
    clearance.keepClear();
    showLearner();
  }

  /**
   * Show the message whose key is `fault`. If that is "", the change was made, so show the list or the new learner.
   * @param {string} fault
   */
  function showResult(fault) {
    if (fault) all(dialog, "[role=alert]")[0].textContent = words.says[fault];
    else if (whoseTurn() === PAGES_LEARNER) show(drawList(words));
    else {
      dialog.close();
      showLearner();
    }
  }

  /** What each button does, by its `data-action`. @type {Record<string, () => void>} */
  const handlers = {
    close: () => dialog.close(),
    "all-learners": () => show(drawList(words)),
    "edit-learner": () => show(drawLearner(learnerOf(chosenKey), words)),
    keep: () => show(drawLearner(learnerOf(chosenKey), words)),
    "someone-new": () => {
      const isAdded = addLearner({ id: "", ...typed });
      if (isAdded) leaveAnyCheck();
      showResult(isAdded ? "" : "unsaved");
    },
    "same-learner": () => showResult(saveLearner({ ...learnerOf(chosenKey), ...typed }) ? "" : "unsaved"),
    "save-progress": () => {
      saveLearner(learnerOf(chosenKey)); // Saving gives her an id.
      const learner = learnerOf(chosenKey);
      download(`${learner.name || "cangkul"}.progress.json`, new Blob([learnerAsText(learner)]));
    },
    "erase-learner": () => {
      show(drawErasing(learnerOf(chosenKey), words));
      setTimeout(() => all(dialog, "[data-action=erase]")[0]?.removeAttribute("disabled"), DOUBLE_TAP_MS);
    },
    erase: () => {
      if (chosenKey === PAGES_LEARNER && learners().length > 1) sessionStorage.setItem(MUST_ASK_KEY, "yes");
      eraseLearner(chosenKey);
      showResult("");
    },
  };

  dialog.addEventListener("click", ({ target, timeStamp }) => {
    if (target === dialog && timeStamp - openedAt > DOUBLE_TAP_MS) return dialog.close();
    const pressed = target instanceof Element ? target.closest("button") : null;
    chosenKey = pressed?.closest("li")?.dataset.key ?? chosenKey;
    if (pressed?.dataset.learner === undefined) handlers[pressed?.dataset.action ?? ""]?.();
    else if (chosenKey === PAGES_LEARNER) dialog.close();
    else showResult(giveTurn(chosenKey) ? "" : "unsaved");
  });
  dialog.addEventListener("submit", (event) => {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    const fields = new FormData(form);
    const [name, face] = [tidyName(String(fields.get("learner"))), String(fields.get("face"))];
    const isNew = form.dataset.does === "add-learner";
    const fault = nameFault(name, isNew ? "" : chosenKey);
    if (fault) return showResult(fault);
    typed = { name, face };
    const { name: oldName } = learnerOf(chosenKey);
    if (!isNew && oldName && !isSameName(oldName, name)) return show(drawSomeoneNew(oldName, name, words));
    handlers[isNew ? "someone-new" : "same-learner"]();
  });
  dialog.addEventListener("change", async ({ target }) => {
    if (!(target instanceof HTMLInputElement) || !target.files?.length) return;
    const fault = await openLearnerFile(target.files[0], words.worstFirst);
    target.value = "";
    if (fault) showResult(fault);
    else location.reload(); // The tables must show what the file has added, even if its learner had the turn.
  });
  dialog.addEventListener("close", () => dialog.remove());
  show(drawList(words));
  document.body.appendChild(dialog).showModal();
}

/** Return whether the list of learners must be shown on this load, and forget that for the next. */
function takeMustAsk() {
  try {
    const mustAsk = sessionStorage.getItem(MUST_ASK_KEY) === "yes";
    sessionStorage.removeItem(MUST_ASK_KEY);
    return mustAsk;
  } catch {
    return false; // The browser blocks storage.
  }
}

/** Set up the header's learner button. Call this once for each page, before its tables are drawn. */
export function offerLearners() {
  migrate();
  showLearner();
  watchStorage(showLearner, new AbortController().signal);
  document.addEventListener("click", ({ target }) => {
    const button = findLearnerButton();
    if (target instanceof Node && button?.opener.contains(target)) openDialog(button.words);
  });
  const button = findLearnerButton();
  if (button && takeMustAsk()) openDialog(button.words);
}

/**
 * Ask who is doing the homework, if any learner on this device has a name. A tab asks only once, since the answer loads
 * the page again.
 */
export function askWhichLearner() {
  const button = findLearnerButton();
  if (!button || !learners().some(({ name }) => name) || sessionStorage.getItem(ASKED_KEY) === location.href) return;
  sessionStorage.setItem(ASKED_KEY, location.href);
  openDialog(button.words);
}
