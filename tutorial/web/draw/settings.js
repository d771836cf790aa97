// This keeps and draws the learner's preferences. They hold for every table, and for the page round it.

import { all, h } from "../dom.js";
import { drawControl, drawPageButton } from "./parts.js";
import { voiceFor } from "./speech.js";
import { loadSetting, saveSetting } from "../state/storage.js";

/** @type {Record<string, () => boolean>} */
const DEFAULTS = {
  sound: () => true,
  dark: () => {
    const { jpThemeLight, voila } = document.body.dataset;
    return jpThemeLight && !voila ? jpThemeLight === "false" : matchMedia("(prefers-color-scheme: dark)").matches;
  },
  fourColours: () => false,
  still: () => matchMedia("(prefers-reduced-motion: reduce)").matches,
  quickDig: () => false,
  steady: () => true,
  readAloud: () => false,
};

/** @param {string} name */
export function setting(name) {
  return loadSetting(name) ?? DEFAULTS[name]();
}

/** @param {string} name */
export function toggleSetting(name) {
  saveSetting(name, !setting(name));
  applySettings();
}

export function applySettings() {
  const page = document.documentElement;
  const dark = loadSetting("dark");
  if (dark === undefined) page.removeAttribute("data-ck-theme");
  else page.dataset.ckTheme = dark ? "dark" : "light";
  page.toggleAttribute("data-ck-four-colours", setting("fourColours"));
  page.toggleAttribute("data-ck-still", setting("still"));
}

/** @param {PageView} view @param {Look} look */
export function drawSettings({ boards, corner }, look) {
  const { words } = look;
  const hasStandingStock = boards.some((board) => board.kind === "table" && board.stock?.standing);
  const names = Object.keys(DEFAULTS).filter((name) => name !== "readAloud" && (name !== "steady" || hasStandingStock));
  const noVoiceNote = !voiceFor(look.lang) && h("p.ck-line", { "data-tone": "past" }, words.noVoice);
  const toggles = names.map((name) =>
    h(
      "button.ck-switch",
      { type: "button", role: "switch", "aria-checked": String(setting(name)), "data-setting": name },
      words[name],
    ),
  );
  const slidersPath = "M3 6h18M3 12h18M3 18h18M8 3v6M16 9v6M10 15v6";
  const icon = h("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, h("path", { d: slidersPath }));
  const summary = h("summary", { "aria-label": words.settings, title: words.settings }, icon);
  return h(
    "details.ck-settings",
    {},
    summary,
    h(
      "div.ck-menu",
      {},
      look.phone && corner && drawControl(corner, look),
      ...toggles,
      boards.length > 0 && drawPageButton("picture", look),
      noVoiceNote,
    ),
  );
}

/**
 * Close the settings and the list of languages on Escape, or on a tap anywhere else.
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export function watchMenus(root, signal) {
  const openMenus = () => [...all(root, ".ck-settings[open]"), ...all(document, ".ck-header details[open]")];
  /** @param {Event} event */
  const closeOthers = (event) => {
    for (const menu of openMenus()) if (!event.composedPath().includes(menu)) menu.removeAttribute("open");
  };
  /** @param {KeyboardEvent} event */
  const closeAll = (event) => {
    for (const menu of event.key === "Escape" ? openMenus() : []) {
      if (menu.contains(document.activeElement)) menu.querySelector("summary")?.focus();
      menu.removeAttribute("open");
      event.preventDefault();
    }
  };
  addEventListener("pointerdown", closeOthers, { signal, capture: true });
  addEventListener("focusin", closeOthers, { signal });
  addEventListener("keydown", closeAll, { signal, capture: true });
}
