// The keyboard: arrows step through an activity, or move along a hand of cards or a question's answers.

import { all, isField } from "../dom.js";

/** @type {Record<string, number>} */
const ARROWS = { ArrowRight: 1, ArrowLeft: -1 };
/** What clickers send. @type {Record<string, number>} */
const CLICKER = { ...ARROWS, PageDown: 1, PageUp: -1 };
/** @type {Record<string, number>} */
const PRESENTER = { ...CLICKER, ArrowDown: 1, ArrowUp: -1, " ": 1 };

/**
 * With nothing in focus, keys go to the table that is most in sight. JupyterLab keeps its own keys.
 * @param {HTMLElement} root
 * @param {EventTarget | null} target
 */
function isFor(root, target) {
  if (target instanceof Node && root.contains(target)) return true;
  if (target !== document.body || !document.querySelector(".ck-page")) return false;
  /** @param {HTMLElement} table */
  const inSight = (table) => {
    const { top, bottom } = table.getBoundingClientRect();
    return Math.min(bottom, innerHeight) - Math.max(top, 0);
  };
  return all(document, ".ck").every((other) => inSight(other) <= inSight(root));
}

/** @param {KeyboardEvent} event @param {HTMLElement} root @param {PageView} view @param {(action: string, time: number) => void} send
 * @param {boolean} [clicker] */
export function onKey(event, root, view, send, clicker) {
  const { key, target } = event;
  if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
  // A menu that has kept the focus would take a clicker's press for another choice.
  const passesMenu = clicker && target instanceof HTMLSelectElement && key.startsWith("Page");
  if (passesMenu) event.preventDefault();
  if ((isField(target) && !passesMenu) || document.querySelector(".ck-steady") || !isFor(root, target)) return;
  if (event.repeat && key === "Enter") event.preventDefault(); // Held down, it would press one control after another.
  if (key === "Escape" && view.escape && !document.fullscreenElement) send(view.escape, event.timeStamp);
  const usual = clicker ? CLICKER : ARROWS;
  const way = (view.presenting ? PRESENTER : usual)[key] * (key === " " && event.shiftKey ? -1 : 1);
  if (!way) return;
  const rows = [all(root, "button.ck-card"), all(root, ".ck-choices button:enabled")];
  const row = rows.find((buttons) => buttons.some((button) => button === target)) ?? [];
  const held = row.indexOf(/** @type {HTMLElement} */ (target));
  const action = way > 0 ? view.forward : view.backward;
  const goesOn = row === rows[1] && way > 0 && action && row.some((button) => button.dataset.mark === "wrong");
  if (held >= 0 && !view.presenting && !goesOn) row.at((held + way) % row.length)?.focus();
  else if (action && (!event.repeat || view.repeats[action])) send(action, event.timeStamp);
  else if (!view.presenting) return;
  event.preventDefault();
  event.stopPropagation();
}

/** Some clickers send arrows. So a menu that was used by pointer gives the keys back to the table. @param {HTMLElement} root */
export function leaveMenus(root) {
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

/** When the focused card or button has gone, move on to what is most likely wanted next. @param {HTMLElement} root */
export function keepFocus(root) {
  const active = document.activeElement;
  const [urged] = all(root, ".ck-tools [data-primary]:not(:disabled)"); // Such as the way out of a lost puzzle.
  if (urged && active?.matches(".ck-felt *")) return urged.focus({ preventScroll: true });
  if (active !== root && root.contains(active) && !active?.matches(":disabled")) return;
  const choices = [
    ".ck-controls [data-primary]:not(:disabled)",
    ".ck-tools [data-primary]:not(:disabled)",
    ".ck-choices :enabled:not([data-deliberate])",
    "[aria-current] button.ck-card",
  ];
  const next = choices.map((selector) => all(root, selector)[0]).find(Boolean) ?? root;
  next.focus({ preventScroll: true });
}
