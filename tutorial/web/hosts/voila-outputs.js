// Outputs that are not our tables, such as the laboratory's sliders. Voilà's own front end draws those.

import { all } from "../dom.js";
import { pageConfig } from "./seat.js";

const CHECK_EVERY = 5000; // ms, while a widget has not come.
const MOST_CHECKS = 12; // Once the page has loaded. Voilà would wait for ever for a socket that cannot be opened.
const RELOADED = "cangkul:reloaded"; // In sessionStorage: the page that has had its one reload.

/** anywidget calls this, and browsers from before 2024 lack it. */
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

/** Say in the learner's language that this part has failed, with a way to try again. @param {Element} place */
export function showBroken(place) {
  const { content } = /** @type {HTMLTemplateElement} */ (document.getElementById("ck-broken"));
  const alarm = /** @type {HTMLElement} */ (content.children[0].cloneNode(true));
  alarm.dataset.notice = "failed";
  place.replaceWith(alarm);
}

/** Reload once. If that has not helped, or could not be remembered, leave it to the learner. @param {Element} place */
function recover(place) {
  showBroken(place);
  try {
    if (sessionStorage.getItem(RELOADED) === location.pathname) return;
    sessionStorage.setItem(RELOADED, location.pathname);
    location.reload();
  } catch {
    // The link is there.
  }
}

function forgetReload() {
  try {
    sessionStorage.removeItem(RELOADED);
  } catch {
    // Nothing was remembered.
  }
}

/** Take each placeholder away when its widget comes, and recover if it does not. */
export function watchOutputs() {
  const waiting = () => all(document, "[data-output] > .ck-loading");
  if (!waiting().length) return;
  addAbortSignalAny();
  let hasFailed = false;
  new MutationObserver(() => {
    for (const placeholder of waiting()) {
      const place = /** @type {HTMLElement} */ (placeholder.parentElement);
      const shown = place.querySelector(".ck, .jupyter-widgets");
      if (!shown) continue;
      placeholder.remove();
      // The widget manager gives its error in place of the widget, as bare text.
      if (shown.matches(".jp-OutputArea-output") && !shown.children.length) {
        hasFailed = true;
        recover(place);
      } else if (!hasFailed && !waiting().length) {
        forgetReload();
      }
    }
  }).observe(document.body, { childList: true, subtree: true });

  let checks = 0;
  const timer = setInterval(async () => {
    if (!waiting().length) return clearInterval(timer);
    const { baseUrl, kernelId } = pageConfig(document);
    const response = await fetch(`${baseUrl}api/kernels/${kernelId}`).catch(() => null);
    if (document.readyState === "complete") checks += 1;
    if (response?.status === 404 || checks > MOST_CHECKS) waiting().forEach(recover);
  }, CHECK_EVERY);
}
