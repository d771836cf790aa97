// This handles the keyboard. Arrows step through an activity, or move along a hand of cards or a question's answers.

import { all, isField } from "../dom.js";

/** The direction in which each key steps: 1 is forward, and -1 is back. @type {Record<string, number>} */
const ARROW_KEYS = { ArrowRight: 1, ArrowLeft: -1 };
/** The keys that a presenter's clicker sends. @type {Record<string, number>} */
const CLICKER_KEYS = { ...ARROW_KEYS, PageDown: 1, PageUp: -1 };
/** @type {Record<string, number>} */
const PRESENTER_KEYS = { ...CLICKER_KEYS, ArrowDown: 1, ArrowUp: -1, " ": 1 };

/**
 * Return whether a key pressed on `target` is meant for this table. With nothing in focus, keys go to the table that is
 * most in sight. JupyterLab keeps its own keys.
 * @param {HTMLElement} root
 * @param {EventTarget | null} target
 */
function isForTable(root, target) {
  if (target instanceof Node && root.contains(target)) return true;
  if (target !== document.body || !document.querySelector(".ck-page")) return false;
  /** @param {HTMLElement} table */
  const visibleHeight = (table) => {
    const { top, bottom } = table.getBoundingClientRect();
    return Math.min(bottom, innerHeight) - Math.max(top, 0);
  };
  return all(document, ".ck").every((other) => visibleHeight(other) <= visibleHeight(root));
}

/**
 * Move the focus or send an action, if the key is one that this table uses.
 * @param {KeyboardEvent} event
 * @param {HTMLElement} root
 * @param {PageView} view
 * @param {(action: string, time: number) => void} send
 * @param {boolean} [clicker]
 */
export function onKey(event, root, view, send, clicker) {
  const { key, target } = event;
  if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
  // A menu that has kept the focus would take a clicker's press for another choice. ↑ and ↓ still work the menu.
  const bypassesMenu = clicker && target instanceof HTMLSelectElement && key in CLICKER_KEYS;
  if (bypassesMenu) event.preventDefault();
  if ((isField(target) && !bypassesMenu) || document.querySelector(".ck dialog") || !isForTable(root, target)) return;
  // If Enter were held down, it would press one control after another.
  if (event.repeat && key === "Enter") event.preventDefault();
  if (key === "Escape" && view.escape && !document.fullscreenElement) send(view.escape, event.timeStamp);
  const usualKeys = clicker ? CLICKER_KEYS : ARROW_KEYS;
  const direction = (view.presenting ? PRESENTER_KEYS : usualKeys)[key] * (key === " " && event.shiftKey ? -1 : 1);
  if (!direction) return;
  const rows = [all(root, "button.ck-card"), all(root, ".ck-choices button:enabled")];
  const row = rows.find((buttons) => buttons.some((button) => button === target)) ?? [];
  const focusedIndex = row.indexOf(/** @type {HTMLElement} */ (target));
  const action = direction > 0 ? view.forward : view.backward;
  // Once an answer has been marked wrong, a forward key goes on, where the view allows that.
  const goesOn = row === rows[1] && direction > 0 && action && row.some((button) => button.dataset.mark === "wrong");
  if (focusedIndex >= 0 && !view.presenting && !goesOn) row.at((focusedIndex + direction) % row.length)?.focus();
  else if (action && (!event.repeat || view.repeats[action])) send(action, event.timeStamp);
  else if (!view.presenting) return;
  event.preventDefault();
  event.stopPropagation();
}

/**
 * Give the focus back to the table after a menu has been used by pointer, since some clickers send arrows.
 * @param {HTMLElement} root
 */
export function refocusAfterMenus(root) {
  let byPointer = false;
  for (const name of ["pointerdown", "keydown"]) {
    root.addEventListener(name, () => {
      byPointer = name === "pointerdown";
    });
  }
  root.addEventListener(
    "change",
    ({ target }) => byPointer && target instanceof HTMLSelectElement && root.focus({ preventScroll: true }),
  );
}

/** Focus what is most likely wanted next, if the focused card or button has gone. @param {HTMLElement} root */
export function keepFocus(root) {
  const active = document.activeElement;
  // A primary tool, such as the way out of a lost puzzle, takes the focus from the felt.
  const [primaryTool] = all(root, ".ck-tools [data-primary]:not(:disabled)");
  if (primaryTool && active?.matches(".ck-felt *")) return primaryTool.focus({ preventScroll: true });
  if (active !== root && root.contains(active) && !active?.matches(":disabled")) return;
  const selectors = [
    ".ck-controls [data-primary]:not(:disabled)",
    ".ck-tools [data-primary]:not(:disabled)",
    ".ck-choices :enabled:not([data-deliberate])",
    "[aria-current] button.ck-card",
  ];
  const next = selectors.map((selector) => all(root, selector)[0]).find(Boolean) ?? root;
  next.focus({ preventScroll: true });
}
