// The field for a chat. What is put into it stays there: only its hand-in lines are sent on.

import { all, h } from "../dom.js";
import { linesIn, linksIn } from "../state/chat.js";
import { chatIn, isSavedMail, MOST_BYTES, unwrapped } from "../state/chat-file.js";
import { loadAll } from "../state/storage.js";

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

/** Lines and links, with the editions that this browser has handed out. @param {FoundLine[]} lines @param {string[]} links */
export function handedIn(lines, links) {
  /** @type {HandedIn} */
  const found = { lines, links, editions: Object.values(loadAll("edition:")).flatMap(({ text }) => text ?? []) };
  return JSON.stringify(found);
}

/** @param {HTMLElement} root @param {TableAccess} table */
export function watchPaste(root, { view, draw, send }) {
  /** Send what a chat holds. @param {string} chat @returns {string} The fault, or "". */
  function read(chat) {
    if (isSavedMail(chat)) return "mail";
    const block = view().beside.find((each) => each.kind === "paste");
    const [lines, links] = chat.length > MOST_BYTES ? [null, []] : [linesIn(chat), linksIn(chat)];
    if (!lines) return "tooLong";
    if (!lines.length && !links.length) return "none";
    if (block) send(`${block.sends} ${handedIn(lines, links)}`, true);
    return "";
  }

  root.addEventListener("click", ({ target }) => {
    const [field] = all(root, '[name="handed-in"]');
    if (
      !(target instanceof Element && target.closest('[data-action="read-in"]') && field instanceof HTMLTextAreaElement)
    )
      return;
    fault = read(unwrapped(field.value));
    if (!fault) field.value = "";
    draw();
  });
  root.addEventListener("change", async ({ target }) => {
    const file = target instanceof HTMLInputElement && target.name === "chat" && target.files?.[0];
    if (!file) return;
    const chat = await chatIn(file);
    fault = typeof chat === "string" ? read(chat) : chat.fault;
    target.value = "";
    draw();
  });
}
