// This draws fields, and listens for what is put into them.

import { all, h, isField } from "../dom.js";

/** This is one more than any of our files may have, so that Python can refuse a larger one. */
const MOST_BYTES = 2_000_001;
/** This is enough of a pasted text for Python to say that it is too long. */
const LONGEST_SENT_CHARS = 200;
/** This mark takes no room, and the record's reader ignores it. */
const LEFT_TO_RIGHT_MARK = "\u200e";
// This matches the last letter of a right-to-left name that a card follows. Without a left-to-right mark after it,
// the card's digits would be shown on the name's side.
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
  const viewText = type === "lines" ? value.replace(NAME_BEFORE_CARD, `$&${LEFT_TO_RIGHT_MARK}`) : value;
  if (isField(control) && type !== "file") control.value = drafts.get(name) ?? viewText;
  if (fault) control.setAttribute("aria-invalid", "true");
  const faultNote = fault && h("small", { role: "alert" }, fault);
  return h("label.ck-field", { "data-key": name, "data-type": type }, h("span", {}, label), control, faultNote);
}

/**
 * Call `onType` when a field's text changes, and `upload` with an action when a file is chosen.
 * @param {HTMLElement} root
 * @param {(name: string, text: string) => void} onType
 * @param {(action: string) => void} upload
 */
export function watchFields(root, onType, upload) {
  /** @param {Event} event */
  async function onInput(event) {
    const { target } = event;
    // The text of a `data-own` field is not for Python, and is not stored.
    if (isField(target) && target.hasAttribute("data-own")) return;
    if (target instanceof HTMLInputElement && target.type === "file") {
      const file = target.files?.[0];
      if (file) upload(`set ${target.name} ${await base64(file.slice(0, MOST_BYTES))}`);
      target.value = ""; // The same file can then be chosen again, once it has been mended.
    } else if (isField(target)) {
      const addsText = !(event instanceof InputEvent && (event.isComposing || event.inputType.startsWith("delete")));
      if (target instanceof HTMLTextAreaElement && target.dir === "ltr" && addsText) addDirectionMarks(target);
      onType(target.name, target.value);
    }
  }
  for (const name of ["input", "compositionend"]) root.addEventListener(name, onInput);
  root.addEventListener("keydown", ({ key, target, isComposing }) => {
    if (key !== "Enter" || isComposing || !(target instanceof HTMLInputElement)) return;
    all(target.closest(".ck-fields") ?? target, "[data-effect=send-field]")[0]?.click();
  });
  root.addEventListener("focusin", ({ target }) => {
    if ((target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement) && target.readOnly)
      target.select();
  });
}

/** Return the text of the field beside a button. @param {HTMLElement} button */
export function textBeside(button) {
  const [field] = all(button.parentElement ?? button, "input, textarea");
  return field instanceof HTMLInputElement
    ? field.value.slice(0, LONGEST_SENT_CHARS)
    : isField(field)
      ? field.value
      : "";
}

/**
 * Put a left-to-right mark between each right-to-left name and its card, and keep the caret where it was.
 * @param {HTMLTextAreaElement} field
 */
function addDirectionMarks(field) {
  const { value, selectionStart } = field;
  /** @param {string} text */
  const marked = (text) => text.replace(NAME_BEFORE_CARD, `$&${LEFT_TO_RIGHT_MARK}`);
  if (marked(value) === value) return;
  const marks = [...value.matchAll(NAME_BEFORE_CARD)].filter(({ index }) => index + 1 < selectionStart);
  field.value = marked(value);
  field.setSelectionRange(selectionStart + marks.length, selectionStart + marks.length);
}

/** Return a file's bytes in base 64. They are not decoded here, since Python knows the encodings. @param {Blob} file */
async function base64(file) {
  return btoa(Array.from(new Uint8Array(await file.arrayBuffer()), (byte) => String.fromCharCode(byte)).join(""));
}
