// The button that confirms a loss never lies under the one that asked for it, so a second tap cannot reach it.

import { all } from "../dom.js";

const FINGER = 12; // px round a button, within which a second tap may land.

export class Clearance {
  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    /** Where the last button that was pressed lay in the window. @type {DOMRect | null} */
    this.pressed = null;
    /** How far the row of the confirming button has been moved down, in px. */
    this.shift = 0;
    root.addEventListener(
      "click",
      ({ target }) => {
        this.pressed = (target instanceof Element && target.closest("button")?.getBoundingClientRect()) || null;
      },
      { capture: true },
    );
  }

  /** Call this after each drawing, once the page has scrolled to where it will stay. */
  keep() {
    const [button] = all(this.root, "[data-confirms]");
    const row = button?.parentElement;
    if (!row) {
      this.shift = 0;
      return;
    }
    row.style.position = "relative";
    row.style.top = row.style.marginBottom = `${this.shift}px`;
    const [box, { pressed }] = [button.getBoundingClientRect(), this];
    this.pressed = null;
    if (!pressed || box.top > pressed.bottom + FINGER || box.bottom < pressed.top - FINGER) return;
    this.shift += pressed.bottom + FINGER - box.top;
    row.style.top = row.style.marginBottom = `${this.shift}px`;
  }
}
