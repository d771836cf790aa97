// This ignores taps that would do something other than what the learner aimed at.
//
// A tap is aimed a moment before it lands. So we remember where the controls were, and ignore a tap
// that lands on something else, or that repeats one whose work is done. A tap is judged by its
// own timestamp, since a slow phone may handle it long after the finger came down.
//
// Someone who keeps tapping in one place is not looking. So once the view has changed under her finger, her taps
// are ignored until she pauses, unless they only go on with what she was doing.

import { all } from "../dom.js";

/** This is longer than the gap in a double tap, and shorter than it takes to read anything. */
export const DOUBLE_TAP_MS = 350;
/** Taps in one place that are closer together than this are one run. Two taps a second still are. */
const RUN_GAP_MS = 600;
/** The longest that a tap may have had to wait for the page to handle it. */
const LONGEST_TAP_DELAY_MS = 5000;
/** A control that has moved less than this is still under the finger. */
const SMALL_MOVE_PX = 8;
const CONTROLS = "button, a[href], summary";
/** The sessionStorage key of the last tap on a link. The second half of a double tap can land on the next page. */
const LAST_LINK_KEY = "cangkul:link";

/** @typedef {{left: number, top: number, right: number, bottom: number}} Area */
/** @typedef {{purpose: string, area: Area}} Spot */
/** @typedef {{time: number, spots: Spot[], focused: string}} Layout */

/**
 * Return a text that identifies what the control round an element does, or "" if there is no control.
 * @param {EventTarget | null} target
 */
function purposeOf(target) {
  const control = /** @type {HTMLElement | null} */ (target instanceof Element ? target.closest(CONTROLS) : null);
  if (!control) return "";
  const { send, action, setting } = control.dataset;
  return send ?? action ?? setting ?? control.getAttribute("href") ?? control.textContent ?? "";
}

/** Return whether a click was made with Enter or Space. @param {MouseEvent} click */
function isByKey(click) {
  return click.isTrusted && click.detail === 0;
}

/** Return a text that changes when a control's purpose or rough position does. @param {Spot} spot */
function describe({ purpose, area }) {
  return `${purpose} ${[area.left, area.top, area.right].map((edge) => Math.round(edge / SMALL_MOVE_PX))}`;
}

export class Aim {
  /**
   * `onSettled` is called when taps are no longer being ignored.
   * @param {HTMLElement} root
   * @param {() => PageView} currentView
   * @param {() => void} onSettled
   */
  constructor(root, currentView, onSettled) {
    this.root = root;
    this.currentView = currentView;
    this.onSettled = onSettled;
    /** Where the controls were before each recent change, oldest first. @type {Layout[]} */
    this.layouts = [];
    /** The last press that counted, its series in the view's `repeats`, and until when a repeat is ignored. */
    this.last = { purpose: "", series: "", until: 0 };
    /**
     * The place and time of the last tap, whether it counted or not, and the view of the last one that counted.
     * Enter and Space tap whatever has the focus, so a run of those is `byKey`.
     * @type {{x: number, y: number, time: number, byKey?: boolean, view?: PageView}}
     */
    this.run = { x: 0, y: 0, time: -RUN_GAP_MS };
    /** Whether a tap might be ignored at the moment. */
    this.isSettling = false;
    this.timer = 0;
    this.guardAfterLink();
  }

  /** Return where each control is, and which one has the focus. @returns {Layout} */
  measureLayout() {
    const controls = all(this.root, CONTROLS);
    const onTop = controls.filter((control) => control.closest("details[open], dialog"));
    const spots = [...controls, ...onTop].map((control) => ({
      purpose: purposeOf(control),
      area: control.getBoundingClientRect(),
    }));
    return { time: performance.now(), spots, focused: purposeOf(document.activeElement) };
  }

  /**
   * Remember the layout from before a redraw, if the redraw has changed it.
   * @param {Layout} before
   * @param {PageView} view
   * @param {boolean} answersTap
   */
  noteRedraw(before, view, answersTap) {
    const { last } = this;
    if (answersTap) last.until = performance.now() + DOUBLE_TAP_MS;
    const isUnchanged = `${before.spots.map(describe)}` === `${this.measureLayout().spots.map(describe)}`;
    if (!isUnchanged) this.rememberLayout({ ...before, time: performance.now() });
    const mayRepeat = last.series && view.repeats[last.purpose] === last.series;
    if (!isUnchanged || (answersTap && !mayRepeat)) this.startSettling();
  }

  /**
   * Note a key or a tap, and return true, unless it only repeats the last one. `time` is the event's timestamp.
   * @param {string} purpose
   * @param {PageView} view
   * @param {number} time
   */
  acceptPress(purpose, view, time) {
    const { last } = this;
    const series = view.repeats[purpose] ?? "";
    const mayRepeat = series && series === last.series;
    if (purpose === last.purpose && time < last.until && !mayRepeat) return false;
    this.last = { purpose, series, until: time + DOUBLE_TAP_MS };
    if (!series) this.startSettling();
    return true;
  }

  /**
   * Return the purpose of the control under the last tap, if another tap on it at this time would be ignored as part
   * of a run, or else "". A run may go through a series, or repeat an action such as a dig, until the view says
   * that it stops.
   * @param {number} time
   */
  purposeClosedToRun(time) {
    const { run, last } = this;
    const view = this.currentView();
    if (time - run.time > RUN_GAP_MS || view === run.view) return "";
    const purpose = purposeOf(run.byKey ? document.activeElement : document.elementFromPoint(run.x, run.y));
    const isRepeat = purpose === last.purpose && !view.stopsRun.includes(purpose);
    return isRepeat || (run.view && view.repeats[purpose]) ? "" : purpose;
  }

  /** End a run if this key is not one that taps. Someone who moves the focus is looking. @param {KeyboardEvent} event */
  noteKey({ key }) {
    if (key !== "Enter" && key !== " ") this.run.time = -RUN_GAP_MS;
  }

  /** Note a click anywhere on the page, and return whether it should count. @param {MouseEvent} click */
  acceptClick(click) {
    const { target, timeStamp: time } = click;
    if (!(target instanceof Element) || target.closest(".ck-learners")) return true;
    const box = target.getBoundingClientRect();
    const [x, y] = click.detail ? [click.clientX, click.clientY] : [box.x + box.width / 2, box.y + box.height / 2];
    const counts = !purposeOf(target) || this.isMeant(click, target, x, y);
    this.run = { x, y, time, byKey: isByKey(click), view: counts ? this.currentView() : this.run.view };
    if (!counts) this.startSettling();
    return counts;
  }

  /**
   * Note a click on a control, at this point of the window, and return whether it was meant for that control.
   * @param {MouseEvent} click
   * @param {Element} target
   * @param {number} x
   * @param {number} y
   */
  isMeant(click, target, x, y) {
    const { timeStamp } = click;
    const purpose = purposeOf(target);
    if (purpose === this.purposeClosedToRun(timeStamp)) return false;
    const aimedAt = this.layouts.find(({ time }) => timeStamp - time < DOUBLE_TAP_MS);
    const spotUnderTap = aimedAt?.spots.findLast(
      ({ area }) => x >= area.left && x < area.right && y >= area.top && y < area.bottom,
    );
    const intendedPurpose = isByKey(click) ? aimedAt?.focused : spotUnderTap?.purpose;
    if (intendedPurpose && intendedPurpose !== purpose) return false;
    if (target.closest("a[href]:not([download])")) rememberLink(x, y);
    if (!this.root.contains(target)) return true;
    if (!this.acceptPress(purpose, this.currentView(), timeStamp)) return false;
    this.rememberLayout(this.measureLayout()); // The tap may open a menu or a dialog, with no redraw.
    return true;
  }

  /** Ignore a tap anywhere for a moment. Call this when a tap takes away something that covered the page. */
  ignoreNextTap() {
    const area = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
    this.layouts = [{ time: performance.now(), spots: [{ purpose: "nothing", area }], focused: "" }];
    this.startSettling();
  }

  /** @param {Layout} layout */
  rememberLayout(layout) {
    this.layouts = [...this.layouts.filter(({ time }) => layout.time - time < LONGEST_TAP_DELAY_MS), layout];
  }

  /** Have the table say that it is busy for as long as a tap might be ignored. */
  startSettling() {
    this.isSettling = true;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      if (this.purposeClosedToRun(performance.now())) return this.startSettling();
      this.isSettling = false;
      this.onSettled();
    }, DOUBLE_TAP_MS);
  }

  /** If a tap on a link has just opened this page, take more taps at the same point as part of its run. */
  guardAfterLink() {
    const link = lastLink();
    if (!link || Date.now() - link.time > 2 * DOUBLE_TAP_MS) return;
    this.run = { ...link, time: performance.now() };
    this.startSettling();
  }
}

/** @param {number} x @param {number} y */
function rememberLink(x, y) {
  try {
    sessionStorage.setItem(LAST_LINK_KEY, JSON.stringify({ x, y, time: Date.now() }));
  } catch {
    // Where storage is denied, the next page cannot ignore a second tap.
  }
}

/** @returns {{x: number, y: number, time: number} | null} */
function lastLink() {
  try {
    return JSON.parse(sessionStorage.getItem(LAST_LINK_KEY) ?? "null");
  } catch {
    return null;
  }
}
