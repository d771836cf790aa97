// The page's state: the view that Python gave last, and what the learner has done since.
// docs/pages.md has the rules that it keeps.

import { Line } from "./line.js";
import { StoredMarks } from "./marks.js";
import { SavedPlace } from "./place.js";
import { NOWHERE, savePage, saveTry } from "./progress.js";
import { saveAll } from "./storage.js";

const PAUSE = 250; // ms without typing, after which the text is sent.
const GLANCE = 100; // ms between looks at whether the game is still held.
const DEFERENCE = 2000; // ms for which a tab leaves a bot's move to the tab that was used last.

/**
 * An action that waits for its answer. A tap has the view that it was `aimedAt`, and typing its
 * `field` and `text`. `done` is called once it has been answered and saved.
 * @typedef {{action: string, aimedAt?: PageView, field?: string, text?: string, done?: () => void}} PendingAction
 */

/** @param {PageView} view @returns {Map<string, Field>} */
export function fieldsOf(view) {
  const blocks = [...view.above, ...view.beside, ...view.below];
  return new Map(
    blocks.flatMap((block) => (block.kind === "fields" ? block.fields : [])).map((field) => [field.name, field]),
  );
}

/** Whether a tap still means in this view what it meant when it was aimed. @param {PendingAction} wish @param {PageView} view */
function stillMeant({ action, aimedAt }, view) {
  if (!aimedAt || aimedAt === view) return true;
  const series = aimedAt.repeats[action];
  return series ? view.repeats[action] === series : view.topic === aimedAt.topic;
}

/** @param {string} field @param {string} text @returns {PendingAction} */
function typing(field, text) {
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
    this.line = new Line(host, (notice) => this.complain(notice));
    /** The saved place is not back yet, so the view is not the learner's. */
    this.restoring = false;
    /** Another tab wrote last, and this one has not been touched since. */
    this.following = false;
    /** @type {PendingAction[]} */
    this.outbox = [];
    /** What is with Python now: the head of the outbox, or something of the page's own. @type {PendingAction | "restore" | "auto" | null} */
    this.asked = null;
    /** The text that was answered last. Its field shows it as it was typed. @type {PendingAction | null} */
    this.echo = null;
    /** @type {(() => void)[]} */
    this.afterwards = [];
    this.trouble = ""; // With the line to Python.
    this.news = ""; // Why something that the learner did has not counted. It stays until the next tap.
    this.unsaved = false;
    this.timer = 0;
    /** While this is so, such as while words are read aloud, nothing is sent by itself. */
    this.isHeld = () => false;
  }

  get notice() {
    const waiting = this.trouble === "waiting";
    if (this.trouble && !waiting) return this.trouble;
    return this.news || (this.unsaved ? "unsaved" : waiting && this.restoring ? "restoring" : this.trouble);
  }

  get busy() {
    return this.asked !== null || (this.outbox.length > 0 && !this.following && !this.trouble);
  }

  /** Each field's newest text, where that is not the view's. @returns {Map<string, string>} */
  get drafts() {
    return draftsOf([...(this.echo ? [this.echo] : []), ...this.outbox]);
  }

  /** Take up what is stored, in place of whatever this tab was doing. A link that was followed still opens. */
  restore() {
    const { actions, typed } = this.place.read();
    this.stop();
    this.outbox = [...typed.map(([field, text]) => typing(field, text)), ...this.outbox.filter(({ done }) => done)];
    this.echo = null;
    this.trouble = "";
    this.unsaved = false;
    if (!actions.length) this.state = this.first;
    this.restoring = actions.length > 0 && JSON.stringify(actions) !== JSON.stringify(this.state.log);
    if (this.restoring) this.ask("restore", actions, null);
    else this.proceed();
    this.changed();
  }

  /** @returns {boolean} Whether another tab had written, so that this one has had to follow it. */
  catchUp() {
    if (!this.place.stale) return false;
    // A write reaches the other tabs a moment late. One that writes in that moment has not seen our typing.
    const kept = new Set(this.place.read().typed.map(([field]) => field));
    if (this.outbox.some(({ field, done }) => (field ? !this.following && !kept.has(field) : !done)))
      this.news = "elsewhere";
    this.following = true;
    this.restore();
    return true;
  }

  /** @returns {boolean} Whether the view on the screen is the learner's newest, and may be acted on. */
  touch() {
    if (this.catchUp()) {
      this.news = "elsewhere";
      this.changed();
      return false;
    }
    if (this.restoring) return false;
    this.following = false;
    return true;
  }

  /** @param {string} action */
  tap(action) {
    if (!this.touch()) return;
    const aimedAt = this.state.view;
    const again = this.outbox.some((wish) => wish.action === action) && !aimedAt.repeats[action];
    this.news = "";
    if (!again) this.outbox.push({ action, aimedAt });
    this.proceed();
  }

  /** A field has changed. That is stored at once, and sent after a pause. @param {string} field @param {string} text */
  type(field, text) {
    if (!this.touch()) return;
    const last = this.outbox.at(-1);
    if (last?.field === field && last !== this.asked) this.outbox.pop();
    this.outbox.push(typing(field, text));
    this.save();
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.proceed(), fieldsOf(this.state.view).get(field)?.type === "select" ? 0 : PAUSE);
  }

  /** A link or a file, which is safe where it is until it has been opened. @param {string} action @param {() => void} done */
  open(action, done) {
    this.catchUp();
    this.following = false;
    this.outbox.push({ action, done });
    this.proceed();
  }

  /** Printing and saving use the view, so they wait until it has all that was typed and tapped. @param {() => void} task */
  whenAnswered(task) {
    if (!this.touch()) return;
    this.afterwards = [task];
    this.proceed();
  }

  /** Give up a saved place that Python cannot open. */
  discard() {
    this.place.write([], []);
    this.restore();
  }

  /** Send whatever comes next. */
  proceed() {
    if (this.restoring || (this.asked && this.asked !== "auto")) return;
    clearTimeout(this.timer);
    const { log, view } = this.state;
    while (this.outbox.length && !stillMeant(this.outbox[0], view)) this.outbox.shift();
    const [wish] = this.outbox;
    if (wish && !this.following) return this.ask(wish, log, wish.action);
    for (const task of this.afterwards.splice(0)) setTimeout(task); // After the view has been drawn.
    const { auto } = view;
    if (auto && !this.asked) {
      const go = () => {
        if (this.isHeld()) this.timer = setTimeout(go, GLANCE);
        else this.ask("auto", log, auto.action);
      };
      this.timer = setTimeout(go, auto.delay + (this.following ? DEFERENCE : 0));
    }
  }

  /** @param {PendingAction | "restore" | "auto"} asked @param {string[]} log @param {string | null} action */
  ask(asked, log, action) {
    this.asked = asked;
    this.line.ask({ log, action, outcomes: this.marks.outcomes() }, (reply) => {
      if (this.catchUp()) return;
      this.asked = null;
      this.trouble = "";
      if ("error" in reply) this.refused(asked, reply.error);
      else this.answered(asked, reply);
      this.changed();
    });
  }

  /** @param {PendingAction | "restore" | "auto"} asked @param {State} state */
  answered(asked, state) {
    const before = fieldsOf(this.state.view);
    this.state = state;
    this.restoring = false;
    const hasKeptAll = [this.marks.keep(state.results ?? {}), saveAll(state.view.stores ?? {})].every(Boolean);
    if (asked !== "restore") this.remember(state.view);
    if (asked === "auto") {
      this.following = false;
      this.save();
    } else if (asked !== "restore") {
      this.outbox.shift();
      this.echo = before.get(asked.field ?? "")?.type === "select" ? null : asked;
      // The record's text mirrors the whole table, so typing in it undoes a change that it did not yet show.
      const crossed = [...fieldsOf(state.view).values()].some(
        ({ name, type, value }) =>
          type === "lines" &&
          name !== asked.field &&
          draftsOf(this.outbox).has(name) &&
          before.has(name) &&
          before.get(name)?.value !== value,
      );
      if (crossed) this.news = "crossed";
      if (this.save()) asked.done?.();
    }
    this.unsaved ||= !hasKeptAll;
    this.proceed();
  }

  /** @param {PendingAction | "restore" | "auto"} asked @param {string} error */
  refused(asked, error) {
    if (["unloaded", "framed", "tooOld"].includes(error)) {
      // Typing is kept for when Python can be had, as a link is in the address.
      this.outbox = this.outbox.filter(({ field }) => field);
      this.trouble = error;
    } else if (asked === "restore") {
      this.trouble = "unreadable";
    } else if (asked === "auto") {
      this.news = "failed";
    } else {
      this.outbox.shift();
      if (error === "failed") this.news = "failed";
      else if (asked.action.startsWith("set ")) this.news = "unused";
      if (asked.field) this.save();
      asked.done?.();
      this.proceed();
    }
  }

  /** Note where the learner is, for Continue, and how a drill has gone, for Practise. @param {PageView} view */
  remember({ tried, dated, ending }) {
    // The day's deal cannot be continued once it has ended.
    if (this.page) savePage(dated && ending ? NOWHERE : this.page);
    if (tried) saveTry(tried);
  }

  save() {
    this.unsaved = !this.place.write(this.state.log, [...draftsOf(this.outbox)]);
    return !this.unsaved;
  }

  /** @param {string} trouble */
  complain(trouble) {
    if (trouble === "waiting" && (this.asked === "auto" || this.trouble)) return;
    this.trouble = trouble;
    this.changed();
  }

  stop() {
    clearTimeout(this.timer);
    this.line.drop();
    this.asked = null;
  }
}

/** The last text of each field, in the order in which the fields were last changed. @param {PendingAction[]} wishes */
function draftsOf(wishes) {
  /** @type {Map<string, string>} */
  const drafts = new Map();
  for (const { field, text } of wishes) {
    if (field === undefined) continue;
    drafts.delete(field);
    drafts.set(field, text ?? "");
  }
  return drafts;
}
