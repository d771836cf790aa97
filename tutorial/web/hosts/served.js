// What a page under `cangkul serve` needs before Voilà's own script runs.

import { pageName, rememberInCookie, watchLanguageSwitch } from "./address.js";
import { greet } from "./newcomers.js";
import { all } from "../dom.js";

const CHECK_EVERY = 5000; // ms, while a table has not come.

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

/** @returns {{baseUrl?: string, kernelId?: string}} */
function config() {
  return JSON.parse(document.getElementById("jupyter-config-data")?.textContent || "{}");
}

/**
 * Voilà frees its kernel on `beforeunload`. iOS never sends that, and elsewhere it comes even if the
 * page then stays. `pagehide` comes when the page has truly been left.
 */
function freeKernelOnLeaving() {
  addEventListener("beforeunload", (event) => event.stopImmediatePropagation(), { capture: true });
  addEventListener("pagehide", () => {
    const { baseUrl, kernelId } = config();
    const body = new URLSearchParams({ _xsrf: document.cookie.match(/\b_xsrf=([^;]*)/)?.[1] ?? "" });
    if (kernelId) navigator.sendBeacon(`${baseUrl}voila/api/shutdown/${kernelId}`, body);
  });
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
}

/** Take each placeholder away when its widget comes, or say so if its kernel has gone first. */
function watchPlaceholders() {
  new MutationObserver(() => {
    for (const placeholder of all(document, ".ck-loading")) {
      if (placeholder.parentElement?.querySelector(".ck, .jupyter-widgets")) placeholder.remove();
    }
  }).observe(document.documentElement, { childList: true, subtree: true });
  const timer = setInterval(async () => {
    const { baseUrl, kernelId } = config();
    const placeholders = all(document, ".ck-loading");
    if (!placeholders.length && document.readyState === "complete") clearInterval(timer);
    if (!placeholders.length || !kernelId) return;
    const response = await fetch(`${baseUrl}api/kernels/${kernelId}`).catch(() => null);
    if (response?.status !== 404) return;
    for (const placeholder of placeholders) placeholder.textContent = placeholder.dataset.broken ?? "";
    clearInterval(timer);
  }, CHECK_EVERY);
}

addAbortSignalAny();
addEventListener("readystatechange", () => document.readyState === "interactive" && greet(pageName()), { capture: true });
freeKernelOnLeaving();
watchPlaceholders();
watchLanguageSwitch(rememberInCookie);
