// This keeps a button that confirms a loss away from the button that asked for it, so that the second half of a double
// tap cannot reach it.

import { all } from "../dom.js";

/** How far outside a button a second tap may land. */
const TAP_MARGIN_PX = 12;

export class Clearance {
  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    /** Where the last button that was pressed lay in the window. @type {DOMRect | null} */
    this.pressed = null;
    /** How far the row of the confirming button has been moved down, in px. */
    this.shiftPx = 0;
    root.addEventListener(
      "click",
      ({ target }) => {
        this.pressed = (target instanceof Element && target.closest("button")?.getBoundingClientRect()) || null;
      },
      { capture: true },
    );
  }

  /**
   * Move the confirming button's row down if it lies where the last pressed button was. Call this after each drawing,
   * once the page has scrolled to where it will stay.
   */
  keepClear() {
    const [button] = all(this.root, "[data-confirms]");
    const row = button?.parentElement;
    if (!row) {
      this.shiftPx = 0;
      return;
    }
    row.style.position = "relative";
    row.style.top = row.style.marginBottom = `${this.shiftPx}px`;
    const box = button.getBoundingClientRect();
    const { pressed } = this;
    this.pressed = null;
    if (!pressed || box.top > pressed.bottom + TAP_MARGIN_PX || box.bottom < pressed.top - TAP_MARGIN_PX) return;
    this.shiftPx += pressed.bottom + TAP_MARGIN_PX - box.top;
    row.style.top = row.style.marginBottom = `${this.shiftPx}px`;
  }
}
