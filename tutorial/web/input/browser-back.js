// This lets the browser's Back button press a table's own way back, so that it leaves a form and not the whole page.
// While the table has such a control, the history has one more entry for this page, which Back then takes away.

import { all } from "../dom.js";

/**
 * @param {HTMLElement} root
 * @param {(action: string) => void} send
 */
export function watchBrowserBack(root, send) {
  if (!document.body.matches(".ck-page")) return; // JupyterLab's history is its own.
  const wayBack = () => all(root, '[data-effect="browser-back"]')[0]?.dataset.send;
  /** The address of the added entry while the browser is on it, or else "". */
  let addedAt = "";
  new MutationObserver(() => {
    if (wayBack() && !history.state?.isAdded) history.pushState({ isAdded: true }, "");
    if (history.state?.isAdded) addedAt = location.href;
  }).observe(root, { childList: true, subtree: true });
  addEventListener("popstate", () => {
    const hasLeftAddedEntry = root.isConnected && addedAt === location.href && !history.state?.isAdded;
    addedAt = history.state?.isAdded ? location.href : "";
    if (!hasLeftAddedEntry) return;
    const action = wayBack();
    // If the form was left by its own button, the added entry stood for nothing, so Back goes on to the page before.
    if (action) send(action);
    else history.back();
  });
}
