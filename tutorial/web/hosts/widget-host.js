// The adapter for anywidget, in JupyterLab and any other host of widgets.

import { notebookAddresses } from "./address.js";
import { COURSE_BLOCKS } from "./course-blocks.js";
import { mount } from "../table.js";

/** @param {{model: WidgetModel, el: HTMLElement}} widget */
export function render({ model, el }) {
  /** @type {Map<number | null, (reply: Reply) => void>} */
  const asked = new Map();
  /** @param {Reply} reply */
  const hear = (reply) => {
    asked.get(reply.id)?.(reply);
    asked.delete(reply.id);
  };
  model.on("msg:custom", hear);
  const unmount = mount(el, model.get("_setup"), {
    // With a dead kernel `send` throws, which rejects the promise. With a restarted one, nothing comes.
    ask: (message) =>
      new Promise((resolve) => {
        asked.set(message.id, resolve);
        model.send(message);
      }),
    patience: 8000,
    ...notebookAddresses(),
    ...COURSE_BLOCKS,
  });
  return () => {
    model.off("msg:custom", hear);
    unmount();
  };
}
