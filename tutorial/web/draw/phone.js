// On a phone the table fills the screen. phone.css lays it out, and this makes each view fit.

import { all } from "../dom.js";

const WIDE_QUERY = "(max-height: 480px) and (min-width: 520px)";
const TALL_QUERY = "(max-width: 704px)";
/** What a teacher shows besides words. A picture in a link or a title is only a badge. */
const FIGURES = ":is(img, svg, video, audio, iframe, math, table):not(a *, h1 *)";
// These sizes are tried in turn. The first thing to give way is the felt's decoration.
const TEXT_SIZES_PX = [16, 16, 15, 15, 14, 14, 14, 13, 13];
const FELT_SIZES_PX = [16, 16, 15, 14, 13, 12, 11, 10, 9, 8];
/** From this index in `TEXT_SIZES_PX` on, the words take room from the felt. At the last index they take more. */
const FIRST_WORDY_INDEX = 3;

/** Return whether the page is an embed. An embed is laid out as a phone is, whatever the size of its frame. */
export function isEmbedded() {
  return document.body.hasAttribute("data-embed");
}

/**
 * Return how the phone is held, or "" if the table is laid out as a part of its page.
 * @param {PageView} view
 * @returns {Phone}
 */
export function phoneFor(view) {
  if (!view.fillsPhone || view.presenting || !document.body.matches(".ck-page")) return "";
  if (isEmbedded()) return innerWidth >= 520 && innerWidth > 1.15 * innerHeight ? "wide" : "tall";
  if (matchMedia(WIDE_QUERY).matches) return "wide";
  return matchMedia(TALL_QUERY).matches ? "tall" : "";
}

/** Return whether room is so short that the tools go up into the bar. @param {Phone} phone */
export function isShort(phone) {
  return phone === "wide" || (phone === "tall" && isEmbedded() && (innerHeight < 640 || innerWidth < 360));
}

/**
 * On a phone, put the page's first table above its prose, and let it share its bar with the page's header. If a
 * picture or the like comes before the table, the order stays, since the table may ask about it.
 * @param {HTMLElement} root
 * @param {Phone} phone
 */
function putTableFirst(root, phone) {
  const [first] = all(document, `.ck-live, .ck-prose ${FIGURES}`);
  if (!first?.contains(root)) return;
  first.toggleAttribute("data-first", Boolean(phone));
  document.body.toggleAttribute("data-ck-phone", Boolean(phone));
}

/** @param {HTMLElement | undefined} box */
function overflows(box) {
  return box !== undefined && (box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1);
}

/** Shrink the words and the felt until the view fits the phone. @param {HTMLElement} root @param {Phone} phone */
export function fitPhone(root, phone) {
  putTableFirst(root, phone);
  root.dataset.phone = phone;
  root.toggleAttribute("data-short", isShort(phone));
  root.removeAttribute("data-overflows");
  if (!phone) return root.removeAttribute("data-phone");
  const [[stage], [panel], [boards]] = [".ck-stage", ".ck-panel", ".ck-boards"].map((part) => all(root, part));
  const [width, height] = phone === "wide" ? [640, 360] : [360, 640]; // The sizes are meant for this screen.
  const zoom = isEmbedded() ? Math.max(1, Math.min(innerWidth / width, innerHeight / height)) : 1;
  let [textIndex, feltIndex] = [0, 0];
  for (;;) {
    root.style.setProperty("--ck-words", `${TEXT_SIZES_PX[textIndex] * Math.min(zoom, 1.3)}px`);
    root.style.setProperty("--ck-felt", `${FELT_SIZES_PX[feltIndex] * zoom}px`);
    root.toggleAttribute("data-tight", feltIndex > 0);
    root.toggleAttribute("data-wordy", textIndex >= FIRST_WORDY_INDEX);
    root.toggleAttribute("data-crammed", textIndex === TEXT_SIZES_PX.length - 1);
    // On an upright phone the words and the felt share the height. On a phone on its side, each has a column.
    const textOverflows = overflows(phone === "tall" ? stage : panel);
    const feltOverflows = overflows(phone === "tall" ? stage : boards);
    const shrinksText = textOverflows && textIndex + 1 < TEXT_SIZES_PX.length;
    const shrinksFelt = feltOverflows && feltIndex + 1 < FELT_SIZES_PX.length;
    if (!shrinksText && !shrinksFelt) {
      // If the view still overflows, the page scrolls, so that nothing is cut off.
      root.toggleAttribute("data-overflows", textOverflows || feltOverflows);
      return;
    }
    if (shrinksText) textIndex += 1;
    if (shrinksFelt) feltIndex += 1;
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
