// `RoomClient` is the page's state in a live class. The room keeps the place, and also sends views that nobody asked for.

import { fieldsOf } from "./client.js";
import { UnstoredClient } from "./unstored.js";

export class RoomClient extends UnstoredClient {
  /**
   * The text that waits for its button to be pressed, by field. `over` is the value that it was typed over.
   * @type {Map<string, {text: string, over: string}>}
   */
  typed = new Map();

  get drafts() {
    const fields = fieldsOf(this.state.view);
    for (const [name, { over }] of this.typed) if (fields.get(name)?.value !== over) this.typed.delete(name);
    const pendingChoices = this.outbox.flatMap(({ field, text }) =>
      field ? [/** @type {const} */ ([field, text ?? ""])] : [],
    );
    return new Map([
      ...pendingChoices,
      ...[...this.typed].map(([name, { text }]) => /** @type {const} */ ([name, text])),
    ]);
  }

  /** @param {string} name @param {string} text */
  type(name, text) {
    const field = fieldsOf(this.state.view).get(name);
    if (field?.type === "select") super.type(name, text);
    else this.typed.set(name, { text, over: field?.value ?? "" });
  }

  /** Show a state that the room has sent unasked. @param {State} state */
  hear(state) {
    if (JSON.stringify(state) === JSON.stringify(this.state)) return;
    this.state = state;
    this.sendNext();
    this.changed();
  }

  /** Show the socket's trouble, or clear it if `trouble` is "". @param {string} trouble */
  showSocketTrouble(trouble) {
    if (trouble === this.trouble || (!trouble && this.trouble === "waiting")) return;
    this.trouble = trouble;
    this.changed();
  }

  /** @param {import("./client.js").PendingAction | "restore" | "auto"} request @param {string} error */
  refused(request, error) {
    if (error !== "refused") this.rejection = error;
    if (typeof request !== "string") this.outbox.shift();
    if (error !== "refused" || request !== "auto") this.sendNext();
  }
}
