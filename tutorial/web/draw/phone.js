// On a phone the table is the screen. phone.css lays it out, and this makes each view fit.

import { all } from "../dom.js";

const WIDE = "(max-height: 480px) and (min-width: 520px)";
const TALL = "(max-width: 704px)";
// The sizes in px that are tried in turn. The first thing to give way is the felt's decoration.
const WORDS = [16, 16, 15, 15, 14, 14, 14, 13, 13];
const FELT = [16, 16, 15, 14, 13, 12, 11, 10, 9, 8];
const WORDY = 3; // From this try on, the words take room from the felt, and at the last try more.

/** An embed is laid out as a phone is, whatever the size of its frame. */
export function isEmbedded() {
  return document.body.hasAttribute("data-embed");
}

/** How the phone is held, or "" where a table is a part of its page. @param {PageView} view @returns {Phone} */
export function phoneFor(view) {
  if (!view.fillsPhone || view.presenting || !document.body.matches(".ck-page")) return "";
  if (isEmbedded()) return innerWidth >= 520 && innerWidth > 1.15 * innerHeight ? "wide" : "tall";
  if (matchMedia(WIDE).matches) return "wide";
  return matchMedia(TALL).matches ? "tall" : "";
}

/** Where room is short, the tools go up into the bar. @param {Phone} phone */
export function isShort(phone) {
  return phone === "wide" || (phone === "tall" && isEmbedded() && (innerHeight < 640 || innerWidth < 360));
}

/** A page's first table goes above its prose, and shares its bar with the page's header.
 * @param {HTMLElement} root @param {Phone} phone */
function claimPage(root, phone) {
  const [first] = all(document, ".ck-live");
  if (!first?.contains(root)) return;
  first.toggleAttribute("data-first", Boolean(phone));
  document.body.toggleAttribute("data-ck-phone", Boolean(phone));
}

/** @param {HTMLElement | undefined} box */
function overflows(box) {
  return box !== undefined && (box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1);
}

/** @param {HTMLElement} root @param {Phone} phone */
export function fitPhone(root, phone) {
  claimPage(root, phone);
  root.dataset.phone = phone;
  root.toggleAttribute("data-short", isShort(phone));
  root.removeAttribute("data-overflows");
  if (!phone) return root.removeAttribute("data-phone");
  const [[stage], [panel], [boards]] = [".ck-stage", ".ck-panel", ".ck-boards"].map((part) => all(root, part));
  const [width, height] = phone === "wide" ? [640, 360] : [360, 640]; // The screen for which the sizes are meant.
  const zoom = isEmbedded() ? Math.max(1, Math.min(innerWidth / width, innerHeight / height)) : 1;
  let [words, felt] = [0, 0];
  for (;;) {
    root.style.setProperty("--ck-words", `${WORDS[words] * Math.min(zoom, 1.3)}px`);
    root.style.setProperty("--ck-felt", `${FELT[felt] * zoom}px`);
    root.toggleAttribute("data-tight", felt > 0);
    root.toggleAttribute("data-wordy", words >= WORDY);
    root.toggleAttribute("data-crammed", words === WORDS.length - 1);
    // Upright, the words and the felt share the height. On its side, each has a column of its own.
    const wordsOver = overflows(phone === "tall" ? stage : panel);
    const feltOver = overflows(phone === "tall" ? stage : boards);
    const lessWords = wordsOver && words + 1 < WORDS.length;
    const lessFelt = feltOver && felt + 1 < FELT.length;
    if (!lessWords && !lessFelt) {
      root.toggleAttribute("data-overflows", wordsOver || feltOver); // Then the page scrolls, and nothing is cut off.
      return;
    }
    if (lessWords) words += 1;
    if (lessFelt) felt += 1;
  }
}

/** Redraw when the window changes, and when a widget that was drawn off the page is put into it.
 * @param {HTMLElement} root @param {() => void} redraw @param {AbortSignal} signal */
export function watchSize(root, redraw, signal) {
  addEventListener("resize", redraw, { signal });
  if (root.isConnected) return;
  const observer = new ResizeObserver(() => {
    if (!root.isConnected) return;
    observer.disconnect();
    requestAnimationFrame(redraw);
  });
  observer.observe(root);
}
