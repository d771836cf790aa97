// This is the host for a lesson's small file, alone or in a SCORM package. Every answer is in the page.

import { Precomputed } from "./ahead.js";
import { all, h } from "../dom.js";
import { drawHandIn, watchHandIn } from "../draw/hand-in.js";
import { askWhichLearner, offerLearners } from "./learner-menu.js";
import { unpack } from "./python.js";
import { findRuntime, ScormAttempt } from "./scorm.js";
import { Client } from "../state/client.js";
import { migrate } from "../state/migrations.js";
import { loadStars } from "../state/progress.js";
import { load, save } from "../state/storage.js";
import { mount } from "../table.js";

/** A commit to the SCORM runtime blocks the page, so it waits this long for the answer to be drawn. */
const COMMIT_DELAY_MS = 50;
const RETRY_MS = 5000;

/** Return a view's hand-in block, which only the end of a lesson has. @param {PageView} view */
function handInBlockOf(view) {
  return view.beside.find((block) => block.kind === "hand-in");
}

/** A client that reports each answer to the SCORM runtime once the page has saved it, and says so if that fails. */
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
    super.answered(asked, { ...state, view: this.withUntriedSteps(state.view) });
  }

  /**
   * Return the view to show. At the lesson's end, if any step is untried, the attempt is incomplete: the view then
   * says so in place of the cheer, and has a button for each such step.
   * @param {PageView} view
   * @returns {PageView}
   */
  withUntriedSteps(view) {
    const [end, untried] = [handInBlockOf(view), this.attempt.untried()];
    if (!end || !untried.length) return view;
    const steps = view.steps.filter(({ id }) => untried.includes(id ?? ""));
    const controls = steps.map(({ action, label }, index) => ({ action, label, enabled: true, primary: !index }));
    return { ...view, cheer: null, lines: [{ tone: "main", text: this.words.incomplete }], controls, beside: [end] };
  }

  save() {
    const isKept = super.save();
    this.attempt.report(Boolean(handInBlockOf(this.state.view)));
    this.commitAfter(COMMIT_DELAY_MS);
    return isKept;
  }

  /** Commit the attempt after `delay` ms, and keep trying until that succeeds. @param {number} delay */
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
 * Note which edition of the lesson has been opened. If it is a new one, move the learner's saved place to the first
 * step that she has not done.
 * Release 0.3.0 kept no edition. A place that it saved is given up only if it is the end, which would hide a new step.
 * @param {Setup} setup @param {HandInBlock} lesson @param {Precomputed} answers
 */
function openEdition(setup, { edition }, answers) {
  const placeKey = `actions:${setup.key}`;
  const editionKey = `opened:${setup.key}`;
  const { actions } = load(placeKey);
  const lastEdition = load(editionKey).edition;
  const stars = loadStars();
  const view = Array.isArray(actions) && answers.answer({ log: actions, action: null })?.view;
  const undone = setup.first.view.steps.find(({ id }) => !stars[id ?? ""]);
  const isPlaceStale = lastEdition ? lastEdition !== edition : view && handInBlockOf(view);
  if (undone && isPlaceStale) save(placeKey, { actions: [undone.action] });
  if (lastEdition !== edition) save(editionKey, { edition });
}

async function start() {
  /** @type {SmallFile} */
  const { setup, ahead, learners, scormWords } = await (await unpack("ck-lesson")).json();
  const answers = new Precomputed(ahead);
  const api = findRuntime();
  const lesson = ahead.nodes.map(({ view }) => handInBlockOf(answers.part(view))).find(Boolean);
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
    migrate,
  };
  if (!attempt) {
    host.drawBlock = (block) => (block.kind === "hand-in" ? drawHandIn(block, true) : h("div"));
    host.watchBlocks = watchHandIn;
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
  // Moodle's frame begins far down its page, and is so high that the table's buttons would be out of sight.
  if (attempt) window.frameElement?.scrollIntoView({ block: "nearest" });
}

start();
