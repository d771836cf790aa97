// A tap means what was under the finger when it was aimed.
//
// A tap is aimed a moment before it lands. So we remember where the controls were, and ignore a tap
// that lands on something else, or that repeats one whose work is done. A tap is judged by its
// own time, since a slow phone may get round to it long after the finger came down.

import { all } from "../dom.js";

const AIMING = 350; // ms. Longer than the gap in a double tap, and shorter than reading anything.
const LATEST = 5000; // ms that a tap may have had to wait for the page.
const NUDGE = 8; // px. A control that has moved less is still under the finger.
const CONTROLS = "button, a[href], summary";
const LAST_LINK = "cangkul:link"; // In sessionStorage: the second half of a double tap can land on the next page.

/** @typedef {{left: number, top: number, right: number, bottom: number}} Area */
/** @typedef {{deed: string, area: Area}} Spot */
/** @typedef {{time: number, spots: Spot[], focused: string}} Layout */

/** What the control round an element does, or "". @param {EventTarget | null} target */
function deedOf(target) {
  const control = /** @type {HTMLElement | null} */ (target instanceof Element ? target.closest(CONTROLS) : null);
  if (!control) return "";
  const { send, action, setting } = control.dataset;
  return send ?? action ?? setting ?? control.getAttribute("href") ?? control.textContent ?? "";
}

/** @param {Spot} spot */
function describe({ deed, area }) {
  return `${deed} ${[area.left, area.top, area.right].map((edge) => Math.round(edge / NUDGE))}`;
}

export class Aim {
  /** @param {HTMLElement} root @param {() => void} settled  Called when every tap counts again. */
  constructor(root, settled) {
    this.root = root;
    this.settled = settled;
    /** How things stood before each recent change, oldest first. @type {Layout[]} */
    this.layouts = [];
    /** The last tap that counted. */
    this.last = { deed: "", series: "", until: 0 };
    this.settling = false;
    this.timer = 0;
    this.recallLink();
  }

  /** @returns {Layout} */
  look() {
    const controls = all(this.root, CONTROLS);
    const onTop = controls.filter((control) => control.closest("details[open], dialog"));
    const spots = [...controls, ...onTop].map((control) => ({
      deed: deedOf(control),
      area: control.getBoundingClientRect(),
    }));
    return { time: performance.now(), spots, focused: deedOf(document.activeElement) };
  }

  /** Note a redraw. @param {Layout} before @param {PageView} view @param {boolean} answersTap */
  moved(before, view, answersTap) {
    const { last } = this;
    if (answersTap) last.until = performance.now() + AIMING;
    const same = `${before.spots.map(describe)}` === `${this.look().spots.map(describe)}`;
    if (!same) this.remember({ ...before, time: performance.now() });
    if (!same || (answersTap && !(last.series && view.repeats[last.deed] === last.series))) this.settle();
  }

  /** Whether a key or a tap counts, or only repeats the last. @param {string} deed @param {PageView} view @param {number} time  The event's. */
  isFresh(deed, view, time) {
    const { last } = this;
    const series = view.repeats[deed] ?? "";
    if (deed === last.deed && time < last.until && !(series && series === last.series)) return false;
    this.last = { deed, series, until: time + AIMING };
    if (!series) this.settle();
    return true;
  }

  /** @param {MouseEvent} click  Anywhere on the page. @param {PageView} view */
  counts(click, view) {
    const { target, timeStamp } = click;
    const deed = deedOf(target);
    if (!deed || !(target instanceof Element) || target.closest(".ck-learners")) return true;
    const aimedAt = this.layouts.find(({ time }) => timeStamp - time < AIMING);
    const byKey = click.isTrusted && click.detail === 0;
    const box = target.getBoundingClientRect();
    const [x, y] = click.detail ? [click.clientX, click.clientY] : [box.x + box.width / 2, box.y + box.height / 2];
    const under = aimedAt?.spots.findLast(
      ({ area }) => x >= area.left && x < area.right && y >= area.top && y < area.bottom,
    );
    const meant = byKey ? aimedAt?.focused : under?.deed;
    if (meant && meant !== deed) return false;
    if (target.closest("a[href]:not([download])")) rememberLink(x, y);
    if (!this.root.contains(target)) return true;
    if (!this.isFresh(deed, view, timeStamp)) return false;
    this.remember(this.look()); // The tap may open a menu or a dialog, with no redraw.
    return true;
  }

  /** @param {Layout} layout */
  remember(layout) {
    this.layouts = [...this.layouts.filter(({ time }) => layout.time - time < LATEST), layout];
  }

  /** The table says that it is busy for as long as a tap might be ignored. */
  settle() {
    this.settling = true;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.settling = false;
      this.settled();
    }, AIMING);
  }

  recallLink() {
    const link = lastLink();
    if (!link || Date.now() - link.time > 2 * AIMING) return;
    const finger = 24; // px
    const area = { left: link.x - finger, right: link.x + finger, top: link.y - finger, bottom: link.y + finger };
    this.layouts = [{ time: performance.now(), spots: [{ deed: LAST_LINK, area }], focused: LAST_LINK }];
    this.settle();
  }
}

/** @param {number} x @param {number} y */
function rememberLink(x, y) {
  try {
    sessionStorage.setItem(LAST_LINK, JSON.stringify({ x, y, time: Date.now() }));
  } catch {
    // Where storage is denied, the next page goes unguarded.
  }
}

/** @returns {{x: number, y: number, time: number} | null} */
function lastLink() {
  try {
    return JSON.parse(sessionStorage.getItem(LAST_LINK) ?? "null");
  } catch {
    return null;
  }
}
