// The field for a chat. What is put into it stays there: only its hand-in lines are sent on.

import { all, h } from "../dom.js";
import { chatIn, linesIn, MOST_BYTES } from "../state/chat.js";
import { loadEditions } from "../state/storage.js";

let fault = ""; // The key of the words that say why the last paste gave nothing.

/** @param {PasteBlock} block */
export function drawPaste({ words }) {
  const text = h("textarea", {
    name: "handed-in",
    "data-own": true,
    rows: 3,
    dir: "auto",
    autocomplete: "off",
    spellcheck: "false",
  });
  const file = h("input", { name: "chat", "data-own": true, type: "file" });
  return h(
    "div.ck-paste",
    {},
    h("label.ck-field", { "data-type": "prose" }, h("span", {}, words.label), text),
    h(
      "div.ck-buttons",
      {},
      h("button.ck-button", { type: "button", "data-action": "read-in", "data-primary": true }, words.read),
      h("label.ck-field", { "data-type": "file" }, h("span", {}, words.file), file),
    ),
    h("p.ck-line", { "data-tone": fault ? "bad" : "past", role: "alert" }, words[fault || "private"]),
  );
}

/** @param {HTMLElement} root @param {TableAccess} table */
export function watchPaste(root, { view, draw, send }) {
  /** @param {string | null} chat @param {string} otherwise  The fault, if there is no chat. */
  function read(chat, otherwise) {
    const block = view().beside.find((each) => each.kind === "paste");
    const lines = chat === null || chat.length > MOST_BYTES ? null : linesIn(chat);
    fault = chat === null ? otherwise : !lines ? "tooLong" : lines.length ? "" : "none";
    /** @type {HandedIn} */
    const found = { lines: lines ?? [], editions: loadEditions() };
    if (block && !fault) send(`${block.sends} ${JSON.stringify(found)}`);
    draw();
  }

  root.addEventListener("click", ({ target }) => {
    const [field] = all(root, '[name="handed-in"]');
    if (
      !(target instanceof Element && target.closest('[data-action="read-in"]') && field instanceof HTMLTextAreaElement)
    )
      return;
    read(field.value, "");
    if (!fault) field.value = "";
  });
  root.addEventListener("change", async ({ target }) => {
    const file = target instanceof HTMLInputElement && target.name === "chat" && target.files?.[0];
    if (!file) return;
    if (file.size > MOST_BYTES) read(null, "tooLong");
    else read(await chatIn(file), "noText");
    target.value = "";
  });
}
