// Taking something out of a view: printing its sheet, saving its file, copying its text.

import { all, h } from "../dom.js";

/** @type {WeakMap<HTMLIFrameElement, string>} */
const loaded = new WeakMap();

/** Note which sheet a frame has finished loading. @param {HTMLElement} frame */
export function watchPaper(frame) {
  if (frame instanceof HTMLIFrameElement) frame.addEventListener("load", () => loaded.set(frame, frame.srcdoc));
  return frame;
}

/** @param {HTMLElement} root */
export function printPaper(root) {
  const frame = root.querySelector("iframe");
  if (!frame) return;
  const print = () => frame.contentWindow?.print();
  if (loaded.get(frame) === frame.srcdoc) print();
  else frame.addEventListener("load", print, { once: true });
}

/** @param {HTMLElement} root */
export function saveFile(root) {
  const [link] = all(root, "a[download]");
  if (link) h("a", { href: link.getAttribute("href"), download: link.getAttribute("download") }).click();
}

/** Copy a control's text, and say so on it. @param {HTMLElement} control @param {string} done */
export async function copyText(control, done) {
  const text = control.dataset.text ?? "";
  let copied = await navigator.clipboard?.writeText(text).then(() => true, () => false);
  if (!copied) {
    // The clipboard needs HTTPS, which a classroom lacks. The text also stands in a field, which is left selected.
    const field = [...document.querySelectorAll("input")].find(({ value }) => value === text);
    field?.focus();
    copied = field !== undefined && document.execCommand("copy");
  }
  if (copied) control.textContent = done;
}
