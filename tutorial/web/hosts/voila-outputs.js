// This watches the outputs that are not our tables, such as the laboratory's sliders. Voilà's own front end draws
// those.

import { all } from "../dom.js";
import { pageConfig } from "./seat.js";

/** How often to check the kernel while a widget has not come. */
const CHECK_EVERY_MS = 5000;
/** The most checks after the page has loaded. Voilà would wait for ever for a socket that cannot be opened. */
const MOST_CHECKS = 12;
/** The sessionStorage key that names the page that has had its one reload. */
const RELOADED_KEY = "cangkul:reloaded";

/** Supply `AbortSignal.any`, which anywidget calls and browsers from before 2024 lack. */
function addAbortSignalAny() {
  AbortSignal.any ??= (signals) => {
    const controller = new AbortController();
    for (const signal of signals) {
      if (signal.aborted) controller.abort(signal.reason);
      else signal.addEventListener("abort", () => controller.abort(signal.reason), { signal: controller.signal });
    }
    return controller.signal;
  };
}

/**
 * Replace an element with a message in the learner's language that it has failed, and a link to try again.
 * @param {Element} output
 */
export function showBroken(output) {
  const { content } = /** @type {HTMLTemplateElement} */ (document.getElementById("ck-broken"));
  const message = /** @type {HTMLElement} */ (content.children[0].cloneNode(true));
  message.dataset.notice = "failed";
  output.replaceWith(message);
}

/**
 * Show that an output has failed, and reload once. If that has not helped, or could not be remembered, leave it to the
 * learner.
 * @param {Element} output
 */
function recover(output) {
  showBroken(output);
  try {
    if (sessionStorage.getItem(RELOADED_KEY) === location.pathname) return;
    sessionStorage.setItem(RELOADED_KEY, location.pathname);
    location.reload();
  } catch {
    // Storage is denied, but the learner can still use the message's link.
  }
}

function forgetReload() {
  try {
    sessionStorage.removeItem(RELOADED_KEY);
  } catch {
    // Nothing was remembered.
  }
}

/** Take each placeholder away when its widget comes, and recover if it does not. */
export function watchOutputs() {
  const placeholders = () => all(document, "[data-output] > .ck-loading");
  if (!placeholders().length) return;
  addAbortSignalAny();
  let hasFailed = false;
  new MutationObserver(() => {
    for (const placeholder of placeholders()) {
      const output = /** @type {HTMLElement} */ (placeholder.parentElement);
      const shown = output.querySelector(".ck, .jupyter-widgets");
      if (!shown) continue;
      placeholder.remove();
      // The widget manager gives its error in place of the widget, as bare text.
      if (shown.matches(".jp-OutputArea-output") && !shown.children.length) {
        hasFailed = true;
        recover(output);
      } else if (!hasFailed && !placeholders().length) {
        forgetReload();
      }
    }
  }).observe(document.body, { childList: true, subtree: true });

  let checks = 0;
  const timer = setInterval(async () => {
    if (!placeholders().length) return clearInterval(timer);
    const { baseUrl, kernelId } = pageConfig(document);
    const response = await fetch(`${baseUrl}api/kernels/${kernelId}`).catch(() => null);
    if (document.readyState === "complete") checks += 1;
    if (response?.status === 404 || checks > MOST_CHECKS) placeholders().forEach(recover);
  }, CHECK_EVERY_MS);
}
