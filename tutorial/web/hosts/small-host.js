// The adapter for a lesson's small file, alone or in a SCORM package. Every answer is in the page.

import { Precomputed } from "./ahead.js";
import { all } from "../dom.js";
import { drawHandIn, watchHandIn } from "../draw/hand-in.js";
import { askWhoIsThere, offerLearners } from "./learner-menu.js";
import { unpack } from "./python.js";
import { findRuntime, ScormAttempt } from "./scorm.js";
import { Client } from "../state/client.js";
import { mount } from "../table.js";

/** @param {PageView} view */
function endOf(view) {
  return view.beside.find((block) => block.kind === "hand-in");
}

/** Tells the runtime of each answer, once the page has kept it. */
class ReportingClient extends Client {
  /** @type {ScormAttempt | null} */
  attempt = null;

  save() {
    const isKept = super.save();
    this.attempt?.report(Boolean(endOf(this.state.view)));
    return isKept;
  }
}

async function start() {
  /** @type {SmallFile} */
  const { setup, ahead, learners } = await (await unpack("ck-lesson")).json();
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
    askWhoIsThere();
  }
  document.body.toggleAttribute("data-scorm", Boolean(attempt));
  mount(all(document, ".ck-live")[0], setup, host, (changed) =>
    Object.assign(new ReportingClient(setup, host, changed), { attempt }),
  );
}

start();
