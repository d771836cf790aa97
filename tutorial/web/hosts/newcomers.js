// A start page opens on a move for a newcomer, and on the map for a learner who has been elsewhere.

import { all } from "../dom.js";
import { lastPage, loadStars } from "../state/progress.js";

/** Take away what is only for newcomers, unless this is one. @param {string} page */
export function greet(page) {
  const isBack = lastPage() ? lastPage() !== page : Object.keys(loadStars()).length > 0;
  if (!isBack) return;
  for (const part of all(document, "[data-newcomers]")) {
    part.remove();
    document.documentElement.toggleAttribute("data-ck-returning", true);
  }
}
