// `Client` holds the page's state: the view that Python gave last, and what the learner has done since.
// It sends one activity's taps and typing to Python, one at a time, and calls `changed` to have the table redrawn.
// Python keeps nothing, so each request carries the log, which is the list of actions that rebuilds the state. The log
// is saved in the browser as `place`, and each step's outcomes as `marks`. docs/pages.md has the rules for all tabs.

import { Connection } from "./connection.js";
import { StoredMarks } from "./marks.js";
import { mergeTexts } from "./merge.js";
import { SavedPlace } from "./place.js";
import { NO_PAGE, savePage, saveTile, saveTry } from "./progress.js";
import { saveAll } from "./storage.js";
import { saveReview } from "./reviews.js";

/** Typed text is sent after this long without more typing. */
const TYPING_PAUSE_MS = 250;
/** How often to check whether automatic actions are still paused. */
const PAUSED_POLL_MS = 100;
/** How long a tab leaves a bot's move to the tab that was used last. */
const OTHER_TAB_WAIT_MS = 2000;

/**
 * A pending action is waiting for its answer. A tap has the view that it was `aimedAt`, and typing its
 * `field` and `text`. `done` is called once it has been answered and saved.
 * @typedef {{action: string, aimedAt?: PageView, field?: string, text?: string, done?: () => void}} PendingAction
 */

/** Return all the fields of a view, by name. @param {PageView} view @returns {Map<string, Field>} */
export function fieldsOf(view) {
  const blocks = [...view.above, ...view.beside, ...view.below];
  return new Map(
    blocks.flatMap((block) => (block.kind === "fields" ? block.fields : [])).map((field) => [field.name, field]),
  );
}

/**
 * Return whether a tap still means in this view what it meant when it was aimed.
 * @param {PendingAction} pendingAction
 * @param {PageView} view
 */
function isStillMeant({ action, aimedAt }, view) {
  if (!aimedAt || aimedAt === view) return true;
  const series = aimedAt.repeats[action];
  return series ? view.repeats[action] === series : view.topic === aimedAt.topic;
}

/** @param {string} field @param {string} text @returns {PendingAction} */
function typingAction(field, text) {
  return { action: `set ${field} ${text}`, field, text };
}

export class Client {
  /** @param {Setup} setup @param {Host} host @param {() => void} changed */
  constructor(setup, host, changed) {
    this.first = setup.first;
    this.state = setup.first;
    this.changed = changed;
    this.page = host.page;
    this.place = new SavedPlace(setup.key);
    this.marks = new StoredMarks(setup.steps, setup.stepsUnder);
    this.connection = new Connection(host, (notice) => this.showTrouble(notice));
    /** Whether the saved place is still being restored, so that the view is not yet the learner's. */
    this.restoring = false;
    /** Whether another tab wrote last, and this one has not been used since. */
    this.following = false;
    /** The actions that wait for an answer, oldest first. @type {PendingAction[]} */
    this.outbox = [];
    /**
     * What Python is being asked: the head of the outbox, the saved place, or the view's automatic action.
     * @type {PendingAction | "restore" | "auto" | null}
     */
    this.inFlight = null;
    /**
     * The action that was answered last. If it was typing, its field goes on showing the text as it was typed.
     * @type {PendingAction | null}
     */
    this.lastAnswered = null;
    /** The tasks to run once the outbox is empty. @type {(() => void)[]} */
    this.waitingTasks = [];
    /** The key of the message that says what is wrong with the connection to Python, or "". */
    this.trouble = "";
    /** The key of the message that says why something the learner did has not counted. It stays until the next tap. */
    this.rejection = "";
    /** Whether the browser has failed to store something. */
    this.unsaved = false;
    this.timer = 0;
    /** While this returns true, such as while words are read aloud, no automatic action is sent. */
    this.isAutoPaused = () => false;
  }

  /** Return the key of the most important message to show above the table, or "". */
  get notice() {
    const waiting = this.trouble === "waiting";
    if (this.trouble && !waiting) return this.trouble;
    if (this.rejection) return this.rejection;
    if (this.unsaved) return "unsaved";
    return waiting && this.restoring ? "restoring" : this.trouble;
  }

  get busy() {
    return this.inFlight !== null || (this.outbox.length > 0 && !this.following && !this.trouble);
  }

  /** Return each field's newest text, where that is not the view's. @returns {Map<string, string>} */
  get drafts() {
    return draftsOf([...(this.lastAnswered ? [this.lastAnswered] : []), ...this.outbox]);
  }

  /** Load the saved place, and drop whatever this tab was doing. A link that was followed still opens. */
  restore() {
    const { actions, typed } = this.place.read();
    this.stop();
    this.outbox = [
      ...typed.map(([field, text]) => typingAction(field, text)),
      ...this.outbox.filter(({ done }) => done),
    ];
    this.lastAnswered = null;
    this.trouble = "";
    this.unsaved = false;
    if (!actions.length) this.state = this.first;
    this.restoring = actions.length > 0 && JSON.stringify(actions) !== JSON.stringify(this.state.log);
    if (this.restoring) this.ask("restore", actions, null);
    else this.sendNext();
    this.changed();
  }

  /** Restore the saved place if another tab has written it, and return whether one had. @returns {boolean} */
  catchUp() {
    if (!this.place.stale) return false;
    // A write reaches the other tabs a moment late. A tab that writes in that moment has not seen our typing.
    const storedFields = new Set(this.place.read().typed.map(([field]) => field));
    const losesWork = this.outbox.some(({ field, done }) =>
      field ? !this.following && !storedFields.has(field) : !done,
    );
    if (losesWork) this.rejection = "elsewhere";
    this.following = true;
    this.restore();
    return true;
  }

  /**
   * Make this the tab in use. Return false if its view is not the learner's newest, and so may not be acted on.
   * @returns {boolean}
   */
  takeControl() {
    if (this.catchUp()) {
      this.rejection = "elsewhere";
      this.changed();
      return false;
    }
    if (this.restoring) return false;
    this.following = false;
    return true;
  }

  /** Queue a tap's action, unless the same one is already waiting and may not be repeated. @param {string} action */
  tap(action) {
    if (!this.takeControl()) return;
    const aimedAt = this.state.view;
    const isDuplicate =
      this.outbox.some((pendingAction) => pendingAction.action === action) && !aimedAt.repeats[action];
    this.rejection = "";
    if (!isDuplicate) this.outbox.push({ action, aimedAt });
    this.sendNext();
  }

  /** Store a field's new text at once, and send it after a pause. @param {string} field @param {string} text */
  type(field, text) {
    if (!this.takeControl()) return;
    const last = this.outbox.at(-1);
    if (last?.field === field && last !== this.inFlight) this.outbox.pop();
    this.outbox.push(typingAction(field, text));
    this.save();
    clearTimeout(this.timer);
    this.timer = setTimeout(
      () => this.sendNext(),
      fieldsOf(this.state.view).get(field)?.type === "select" ? 0 : TYPING_PAUSE_MS,
    );
  }

  /**
   * Queue the action that opens a link or a file, and call `done` once it has been answered. It is not stored
   * meanwhile, since the link or the file is safe where it is.
   * @param {string} action
   * @param {() => void} done
   */
  open(action, done) {
    this.catchUp();
    this.following = false;
    this.outbox.push({ action, done });
    this.sendNext();
  }

  /**
   * Run `task` once the view has all that was typed and tapped. Printing and saving need that, as they use the view.
   * @param {() => void} task
   */
  whenAnswered(task) {
    if (!this.takeControl()) return;
    this.waitingTasks = [task];
    this.sendNext();
  }

  /** Give up a saved place that Python cannot open. */
  discard() {
    this.place.write([], []);
    this.restore();
  }

  /** Send the next pending action. If there is none, run the waiting tasks and schedule the view's automatic action. */
  sendNext() {
    if (this.restoring || (this.inFlight && this.inFlight !== "auto")) return;
    clearTimeout(this.timer);
    const { log, view } = this.state;
    while (this.outbox.length && !isStillMeant(this.outbox[0], view)) this.outbox.shift();
    const [pendingAction] = this.outbox;
    if (pendingAction && !this.following) return this.ask(pendingAction, log, pendingAction.action);
    // The timeout lets the view be drawn first.
    for (const task of this.waitingTasks.splice(0)) setTimeout(task);
    const { auto } = view;
    if (auto && !this.inFlight) {
      const sendAuto = () => {
        if (this.isAutoPaused()) this.timer = setTimeout(sendAuto, PAUSED_POLL_MS);
        else this.ask("auto", log, auto.action);
      };
      this.timer = setTimeout(sendAuto, auto.delay + (this.following ? OTHER_TAB_WAIT_MS : 0));
    }
  }

  /** @param {PendingAction | "restore" | "auto"} request @param {string[]} log @param {string | null} action */
  ask(request, log, action) {
    this.inFlight = request;
    this.connection.ask({ log, action, outcomes: this.marks.outcomes() }, (reply) => {
      if (this.catchUp()) return;
      this.inFlight = null;
      this.trouble = "";
      if ("error" in reply) this.refused(request, reply.error);
      else this.answered(request, reply);
      this.changed();
    });
  }

  /**
   * Take Python's new state, store what it has changed, and send whatever comes next.
   * @param {PendingAction | "restore" | "auto"} request
   * @param {State} state
   */
  answered(request, state) {
    const oldFields = fieldsOf(this.state.view);
    this.state = state;
    this.restoring = false;
    const hasStoredAll = [this.marks.keep(state.results ?? {}), saveAll(state.view.stores ?? {})].every(Boolean);
    if (request !== "restore") this.noteProgress(state.view);
    if (request !== "restore" && state.view.reviewed) saveReview(state.view.reviewed);
    if (request === "auto") {
      this.following = false;
      this.save();
    } else if (request !== "restore") {
      this.outbox.shift();
      this.lastAnswered = oldFields.get(request.field ?? "")?.type === "select" ? null : request;
      this.carryChangeIntoTyping(oldFields, request.field);
      if (this.save()) request.done?.();
    }
    this.unsaved ||= !hasStoredAll;
    this.sendNext();
  }

  /**
   * Add what an answer has changed in a record's text to any typing in that text that is still to be sent. The text
   * mirrors the whole table, so the typing would otherwise undo the change. If both are in the same lines, it does.
   * @param {Map<string, Field>} oldFields
   * @param {string} [answeredField]
   */
  carryChangeIntoTyping(oldFields, answeredField) {
    const newFields = fieldsOf(this.state.view);
    this.outbox = this.outbox.map((pendingAction) => {
      const { field = "", text = "" } = pendingAction;
      const [old, changed] = [oldFields.get(field), newFields.get(field)];
      if (old?.type !== "lines" || !changed || changed.value === old.value || field === answeredField)
        return pendingAction;
      const merged = mergeTexts(old.value, changed.value, text);
      if (merged === null) this.rejection = "crossed";
      return typingAction(field, merged ?? text);
    });
  }

  /**
   * Deal with an error that has come in place of an answer.
   * @param {PendingAction | "restore" | "auto"} request
   * @param {string} error
   */
  refused(request, error) {
    if (["unloaded", "framed", "tooOld"].includes(error)) {
      // Typing is kept until Python is available. A link need not be, since it stays in the address.
      this.outbox = this.outbox.filter(({ field }) => field);
      this.trouble = error;
    } else if (request === "restore") {
      this.trouble = "unreadable";
    } else if (request === "auto") {
      this.rejection = "failed";
    } else {
      this.outbox.shift();
      if (error === "failed") this.rejection = "failed";
      else if (request.action.startsWith("set ")) this.rejection = "unused";
      if (request.field) this.save();
      request.done?.();
      this.sendNext();
    }
  }

  /** Note the learner's page for Continue, a drill's try for Practise, and a line for the map. @param {PageView} view */
  noteProgress({ tried, dated, ending, tile }) {
    // The day's deal cannot be continued once it has ended.
    if (this.page) savePage(dated && ending ? NO_PAGE : this.page);
    if (tried) saveTry(tried);
    if (tile) saveTile(tile);
  }

  /** Store the log and the unanswered typing, and return whether that worked. */
  save() {
    this.unsaved = !this.place.write(this.state.log, [...draftsOf(this.outbox)]);
    return !this.unsaved;
  }

  /**
   * Show a message about the connection. A wait is not shown for an automatic action, or over another message.
   * @param {string} trouble
   */
  showTrouble(trouble) {
    if (trouble === "waiting" && (this.inFlight === "auto" || this.trouble)) return;
    this.trouble = trouble;
    this.changed();
  }

  stop() {
    clearTimeout(this.timer);
    this.connection.drop();
    this.inFlight = null;
  }
}

/**
 * Return the last text of each field, in the order in which the fields were last changed.
 * @param {PendingAction[]} pendingActions
 */
function draftsOf(pendingActions) {
  /** @type {Map<string, string>} */
  const drafts = new Map();
  for (const { field, text } of pendingActions) {
    if (field === undefined) continue;
    drafts.delete(field);
    drafts.set(field, text ?? "");
  }
  return drafts;
}
