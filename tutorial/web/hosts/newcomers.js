// A start page opens on a move for a newcomer, and on the map for a learner who has been elsewhere.

import { all } from "../dom.js";
import { lastPage, loadStars } from "../state/progress.js";

/** Take away what is only for newcomers, unless this is one, or she has come back to it by the browser's Back.
 * @param {string} page */
export function greet(page) {
  const parts = all(document, "[data-newcomers]");
  if (!parts.length) return;
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  const wasHere = arrival?.type === "back_forward" && history.state?.newcomer;
  const hasBeenElsewhere = lastPage() ? lastPage() !== page : Object.keys(loadStars()).length > 0;
  if (hasBeenElsewhere && !wasHere) {
    for (const part of parts) part.remove();
    document.documentElement.toggleAttribute("data-ck-returning", true);
    return;
  }
  history.replaceState({ ...history.state, newcomer: true }, "");
  for (const link of all(document, ".ck-home")) link.onclick = showMap;
}

/** Home is on this same page, under the table. @param {Event} event */
function showMap(event) {
  event.preventDefault();
  all(document, ".ck-map")[0]?.scrollIntoView();
}
