// A start page opens on a first move for a newcomer, and on the map for a learner who has been on another page.

import { all } from "../dom.js";
import { lastPage, loadStars } from "../state/progress.js";

/**
 * Remove the parts of a page that are only for newcomers. They stay for a newcomer, and for a learner who saw them and
 * has returned by the browser's Back button.
 * @param {string} page
 */
export function removeNewcomerParts(page) {
  const parts = all(document, "[data-newcomers]");
  if (!parts.length) return;
  const [navigationEntry] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  const cameBackAsNewcomer = navigationEntry?.type === "back_forward" && history.state?.newcomer;
  const hasBeenElsewhere = lastPage() ? lastPage() !== page : Object.keys(loadStars()).length > 0;
  if (hasBeenElsewhere && !cameBackAsNewcomer) {
    for (const part of parts) part.remove();
    document.documentElement.toggleAttribute("data-ck-returning", true);
    return;
  }
  history.replaceState({ ...history.state, newcomer: true }, "");
  for (const link of all(document, ".ck-home")) link.onclick = showMap;
}

/**
 * Scroll to the map instead of following the Home link, since the map is on this same page, under the table.
 * @param {Event} event
 */
function showMap(event) {
  event.preventDefault();
  all(document, ".ck-map")[0]?.scrollIntoView();
}
