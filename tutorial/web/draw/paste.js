// This draws and handles the field into which a teacher pastes a chat. The chat stays in the field: only its hand-in
// lines and its links to lessons and games are sent on.

import { all, h } from "../dom.js";
import { linesIn, linksIn } from "../state/chat.js";
import { chatIn, isSavedMail, MOST_BYTES, withoutJson } from "../state/chat-file.js";
import { loadAll } from "../state/storage.js";

/** The key of the message that says why the last paste gave nothing, or "". */
let fault = "";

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

/**
 * Return JSON with these lines and links, and with the editions that this browser has handed out.
 * @param {FoundLine[]} lines
 * @param {string[]} links
 */
export function handedInJson(lines, links) {
  /** @type {HandedIn} */
  const contents = { lines, links, editions: Object.values(loadAll("edition:")).flatMap(({ text }) => text ?? []) };
  return JSON.stringify(contents);
}

/** @param {HTMLElement} root @param {TableAccess} table */
export function watchPaste(root, { view, draw, send }) {
  /**
   * Send a chat's lines and links to Python. Return the key of the message that says why there were none, or "".
   * @param {string} chat
   * @returns {string}
   */
  function sendChat(chat) {
    if (isSavedMail(chat)) return "mail";
    const block = view().beside.find((other) => other.kind === "paste");
    const [lines, links] = chat.length > MOST_BYTES ? [null, []] : [linesIn(chat), linksIn(chat)];
    if (!lines) return "tooLong";
    if (!lines.length && !links.length) return "none";
    if (block) send(`${block.sends} ${handedInJson(lines, links)}`, true);
    return "";
  }

  root.addEventListener("click", ({ target }) => {
    const [field] = all(root, '[name="handed-in"]');
    const isReadButton = target instanceof Element && target.closest('[data-action="read-in"]');
    if (!isReadButton || !(field instanceof HTMLTextAreaElement)) return;
    fault = sendChat(withoutJson(field.value));
    if (!fault) field.value = "";
    draw();
  });
  root.addEventListener("change", async ({ target }) => {
    const file = target instanceof HTMLInputElement && target.name === "chat" && target.files?.[0];
    if (!file) return;
    const chat = await chatIn(file);
    fault = typeof chat === "string" ? sendChat(chat) : chat.fault;
    target.value = "";
    draw();
  });
}
