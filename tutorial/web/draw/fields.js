// Fields: drawing them, and hearing what is put into them.

import { all, h, isField } from "../dom.js";

const MOST_BYTES = 2_000_001; // One more than any of our files may have, so that Python can refuse it.
const LONGEST_SENT = 200; // Enough of a pasted text for Python to say that it is too long.
const LEFT_TO_RIGHT = "\u200e"; // A mark that takes no room, and that the record's reader ignores.
// The end of a right-to-left name that a card follows. Unmarked, the name would draw the card's digits to its side.
const NAME_BEFORE_CARD = /[\u0590-\u08ff](?=[ :]+(?:[0-9]{1,2} ?[A-Za-z♠♥♦♣]|[♠♥♦♣]))/g;

/** @param {Field} field @param {Look} look */
export function drawField({ name, label, type, value, options, rows, fault }, { drafts }) {
  const attributes = { name, spellcheck: "false", autocomplete: "off" };
  const control = {
    select: () => h("select", { name }, ...options.map(([key, text]) => h("option", { value: key }, text))),
    lines: () => h("textarea", { ...attributes, autocapitalize: "off", rows: rows ?? 14, dir: "ltr" }),
    prose: () => h("textarea", { ...attributes, rows: rows ?? 8, dir: "auto" }),
    text: () => h("input", { ...attributes, dir: "auto" }),
    copy: () => h("input", { ...attributes, readonly: true, dir: "ltr" }),
    "copy-lines": () =>
      h("textarea", { ...attributes, readonly: true, rows: value.split("\n").length, wrap: "off", dir: "ltr" }),
    file: () => h("input", { name, type: "file" }),
  }[type]();
  const answered = type === "lines" ? value.replace(NAME_BEFORE_CARD, `$&${LEFT_TO_RIGHT}`) : value;
  if (isField(control) && type !== "file") control.value = drafts.get(name) ?? answered;
  if (fault) control.setAttribute("aria-invalid", "true");
  const why = fault && h("small", { role: "alert" }, fault);
  return h("label.ck-field", { "data-key": name, "data-type": type }, h("span", {}, label), control, why);
}

/** @param {HTMLElement} root @param {(name: string, text: string) => void} type @param {(action: string) => void} upload */
export function watchFields(root, type, upload) {
  /** @param {Event} event */
  async function hear(event) {
    const { target } = event;
    if (isField(target) && target.hasAttribute("data-own")) return; // Its text is not for Python, and is not stored.
    if (target instanceof HTMLInputElement && target.type === "file") {
      const file = target.files?.[0];
      if (file) upload(`set ${target.name} ${await base64(file.slice(0, MOST_BYTES))}`);
      target.value = ""; // So that the same file can be chosen again, once it has been mended.
    } else if (isField(target)) {
      const adds = !(event instanceof InputEvent && (event.isComposing || event.inputType.startsWith("delete")));
      if (target instanceof HTMLTextAreaElement && target.dir === "ltr" && adds) markCards(target);
      type(target.name, target.value);
    }
  }
  for (const name of ["input", "compositionend"]) root.addEventListener(name, hear);
  root.addEventListener("keydown", ({ key, target, isComposing }) => {
    if (key !== "Enter" || isComposing || !(target instanceof HTMLInputElement)) return;
    all(target.closest(".ck-fields") ?? target, "[data-effect=send-field]")[0]?.click();
  });
  root.addEventListener("focusin", ({ target }) => {
    if ((target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement) && target.readOnly)
      target.select();
  });
}

/** @param {HTMLElement} button */
export function textBeside(button) {
  const [field] = all(button.parentElement ?? button, "input, textarea");
  return field instanceof HTMLInputElement ? field.value.slice(0, LONGEST_SENT) : isField(field) ? field.value : "";
}

/** @param {HTMLTextAreaElement} field */
function markCards(field) {
  const { value, selectionStart } = field;
  /** @param {string} text */
  const marked = (text) => text.replace(NAME_BEFORE_CARD, `$&${LEFT_TO_RIGHT}`);
  if (marked(value) === value) return;
  const marks = [...value.matchAll(NAME_BEFORE_CARD)].filter(({ index }) => index + 1 < selectionStart);
  field.value = marked(value);
  field.setSelectionRange(selectionStart + marks.length, selectionStart + marks.length);
}

/** A file's bytes go as they are: Python knows the encodings. @param {Blob} file */
async function base64(file) {
  return btoa(Array.from(new Uint8Array(await file.arrayBuffer()), (byte) => String.fromCharCode(byte)).join(""));
}
