// The adapter for a lesson's small file, alone or in a SCORM package. Every answer is in the page.

import { Precomputed } from "./ahead.js";
import { all } from "../dom.js";
import { drawHandIn, watchHandIn } from "../draw/hand-in.js";
import { askWhichLearner, offerLearners } from "./learner-menu.js";
import { unpack } from "./python.js";
import { findRuntime, ScormAttempt } from "./scorm.js";
import { Client } from "../state/client.js";
import { loadStars } from "../state/progress.js";
import { load, save } from "../state/storage.js";
import { mount } from "../table.js";

const DRAWING_MS = 50; // A commit blocks the page, so the answer is drawn first.
const RETRY_MS = 5000;

/** @param {PageView} view */
function endOf(view) {
  return view.beside.find((block) => block.kind === "hand-in");
}

/** Tells the runtime of each answer, once the page has kept it, and says so if that fails. */
class ReportingClient extends Client {
  /** @param {Setup} setup @param {Host} host @param {() => void} changed @param {ScormAttempt} attempt */
  constructor(setup, host, changed, attempt) {
    super(setup, host, changed);
    this.attempt = attempt;
    this.words = setup.words;
    this.commitTimer = 0;
    addEventListener("online", () => attempt.isUnsent && this.commitAfter(0));
  }

  get notice() {
    return this.attempt.isUnsent ? "unsent" : super.notice || (this.attempt.isForCredit ? "" : "uncounted");
  }

  /** @param {import("../state/client.js").PendingAction | "restore" | "auto"} asked @param {State} state */
  answered(asked, state) {
    super.answered(asked, { ...state, view: this.truthful(state.view) });
  }

  /** The end is no cause for cheers while steps are untried, since the attempt is then incomplete. @param {PageView} view
   * @returns {PageView} */
  truthful(view) {
    const [end, untried] = [endOf(view), this.attempt.untried()];
    if (!end || !untried.length) return view;
    const steps = view.steps.filter(({ id }) => untried.includes(id ?? ""));
    const controls = steps.map(({ action, label }, place) => ({ action, label, enabled: true, primary: !place }));
    return { ...view, cheer: null, lines: [{ tone: "main", text: this.words.incomplete }], controls };
  }

  save() {
    const isKept = super.save();
    this.attempt.report(Boolean(endOf(this.state.view)));
    this.commitAfter(DRAWING_MS);
    return isKept;
  }

  /** @param {number} delay */
  commitAfter(delay) {
    clearTimeout(this.commitTimer);
    this.commitTimer = setTimeout(() => {
      const wasUnsent = this.attempt.isUnsent;
      this.attempt.commit();
      if (this.attempt.isUnsent) this.commitAfter(RETRY_MS);
      if (this.attempt.isUnsent !== wasUnsent) this.changed();
    }, delay);
  }
}

/**
 * In a new edition of a lesson, put her at the first step that she has not done.
 * Release 0.3.0 kept no edition, so its place is given up only if that is the end, which would hide a new step.
 * @param {Setup} setup @param {HandInBlock} lesson @param {Precomputed} answers
 */
function openEdition(setup, { edition }, answers) {
  const [place, key] = [`actions:${setup.key}`, `opened:${setup.key}`];
  const [{ actions }, last, stars] = [load(place), load(key).edition, loadStars()];
  const view = Array.isArray(actions) && answers.answer({ log: actions, action: null })?.view;
  const undone = setup.first.view.steps.find(({ id }) => !stars[id ?? ""]);
  if (undone && (last ? last !== edition : view && endOf(view))) save(place, { actions: [undone.action] });
  if (last !== edition) save(key, { edition });
}

async function start() {
  /** @type {SmallFile} */
  const { setup, ahead, learners, scormWords } = await (await unpack("ck-lesson")).json();
  const answers = new Precomputed(ahead);
  const api = findRuntime();
  const lesson = ahead.nodes.map(({ view }) => endOf(answers.part(view))).find(Boolean);
  const attempt = api && lesson ? new ScormAttempt(api, setup, answers, lesson) : null;
  /** @type {Host} */
  const host = {
    // A place that an earlier edition has left goes back to the start of its step, or of the lesson.
    ask: async (message) =>
      answers.answer(message) ??
      (message.action === null
        ? (answers.answer({ ...message, log: message.log.slice(0, 1) }) ?? setup.first)
        : { error: "refused" }),
    patience: 20_000,
    page: "",
    link: (to) => to,
    watchAddress: () => {},
  };
  if (!attempt) {
    Object.assign(host, { drawBlock: drawHandIn, watchBlocks: watchHandIn });
    all(document, ".ck-learner")[0].dataset.words = JSON.stringify(learners);
    offerLearners();
    askWhichLearner();
    if (lesson) openEdition(setup, lesson, answers);
  }
  document.body.toggleAttribute("data-scorm", Boolean(attempt));
  Object.assign(setup.words, scormWords);
  mount(all(document, ".ck-live")[0], setup, host, (changed) =>
    attempt ? new ReportingClient(setup, host, changed, attempt) : new Client(setup, host, changed),
  );
}

start();
