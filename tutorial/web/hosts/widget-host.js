// This host connects a table to Python through anywidget, in JupyterLab and wherever else widgets are shown.

import { notebookAddresses } from "./address.js";
import { COURSE_BLOCKS } from "./course-blocks.js";
import { AwaitedReplies } from "./replies.js";
import { mount } from "../table.js";

/**
 * Keep a key that is pressed in a table from JupyterLab, where X would cut the table's cell, unless it is Ctrl+S.
 * Jupyter's own attribute for this, `data-lm-suppress-shortcuts`, stops Ctrl+S and lets X through.
 * @param {KeyboardEvent} event
 */
function passOnOnlySaving(event) {
  const saves = (event.ctrlKey || event.metaKey) && (event.key === "s" || event.code === "KeyS");
  if (!saves) event.stopPropagation();
}

/**
 * Draw a widget's table in its element, and return the function that removes it.
 * @param {{model: WidgetModel, el: HTMLElement}} widget
 */
export function render({ model, el }) {
  /** @type {AwaitedReplies<Reply>} */
  const replies = new AwaitedReplies();
  /** @param {Reply} reply */
  const onReply = (reply) => replies.settle(reply.id, reply);
  model.on("msg:custom", onReply);
  el.addEventListener("keydown", passOnOnlySaving);
  const unmount = mount(el, model.get("_setup"), {
    // With a dead kernel `send` throws, which rejects the promise. With a restarted one, nothing comes.
    ask: (message) => replies.ask(message, () => model.send(message)),
    patience: 8000,
    ...notebookAddresses(),
    ...COURSE_BLOCKS,
  });
  return () => {
    model.off("msg:custom", onReply);
    unmount();
  };
}
