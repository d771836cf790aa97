// These functions take something out of a view: they print its sheet, save its file or copy its text.

import { all, h } from "../dom.js";

/** The HTML that each frame has finished loading. @type {WeakMap<HTMLIFrameElement, string>} */
const loadedSheets = new WeakMap();

/** Note which sheet a frame has finished loading. @param {HTMLElement} frame */
export function watchPaper(frame) {
  if (frame instanceof HTMLIFrameElement) frame.addEventListener("load", () => loadedSheets.set(frame, frame.srcdoc));
  return frame;
}

/** Print the sheet in the table's frame, once it has loaded. @param {HTMLElement} root */
export function printPaper(root) {
  const frame = root.querySelector("iframe");
  if (!frame) return;
  const print = () => frame.contentWindow?.print();
  if (loadedSheets.get(frame) === frame.srcdoc) print();
  else frame.addEventListener("load", print, { once: true });
}

/**
 * Make the browser's own Print command print the whole sheet, and nothing of the page round it.
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export function watchPrinting(root, signal) {
  function beforePrint() {
    const sheet = root.querySelector("iframe")?.srcdoc;
    if (!sheet || !document.body.matches(".ck-page") || document.querySelector(".ck-printed")) return;
    const { head, body } = new DOMParser().parseFromString(sheet, "text/html");
    document.body
      .appendChild(h("div.ck-printed"))
      .attachShadow({ mode: "open" })
      .append(...all(head, "style"), body);
    document.body.toggleAttribute("data-ck-sheet", true);
  }
  function afterPrint() {
    document.querySelector(".ck-printed")?.remove();
    document.body.removeAttribute("data-ck-sheet");
  }
  addEventListener("beforeprint", beforePrint, { signal });
  addEventListener("afterprint", afterPrint, { signal });
}

/** Download the file of the control that has this `data-key`. @param {HTMLElement} root @param {string} [key] */
export function saveFile(root, key) {
  const link = all(root, "a[download]").find(({ dataset }) => dataset.key === key);
  if (link) h("a", { href: link.getAttribute("href"), download: link.getAttribute("download") }).click();
}

/** @param {string} name @param {Blob} content */
export function download(name, content) {
  h("a", { href: URL.createObjectURL(content), download: name }).click();
}

/**
 * Copy a control's text to the clipboard. If that works, change its label to `copiedLabel`.
 * @param {HTMLElement} control
 * @param {string} copiedLabel
 */
export async function copyText(control, copiedLabel) {
  const text = control.dataset.text ?? "";
  let copied = await navigator.clipboard?.writeText(text).then(
    () => true,
    () => false,
  );
  if (!copied) {
    // The clipboard needs HTTPS, which a classroom lacks. The text also stands on the page, where it is left selected.
    const field = [...document.querySelectorAll("input"), ...document.querySelectorAll("textarea")].find(
      ({ value }) => value === text,
    );
    field?.focus();
    field?.select();
    const shown = all(document, "[data-zone]").find(({ textContent }) => textContent === text);
    if (shown) getSelection()?.selectAllChildren(shown);
    copied = (field ?? shown) !== undefined && document.execCommand("copy");
  }
  if (copied) control.textContent = copiedLabel;
}
