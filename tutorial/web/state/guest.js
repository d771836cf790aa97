// The page's state in a live class. The room keeps the place, and sends views that nobody asked for.

import { fieldsOf } from "./client.js";
import { Unstored } from "./unstored.js";

export class Guest extends Unstored {
  /** Text that waits for its button, with the value that its field had. @type {Map<string, {text: string, over: string}>} */
  typed = new Map();

  get drafts() {
    const fields = fieldsOf(this.state.view);
    for (const [name, { over }] of this.typed) if (fields.get(name)?.value !== over) this.typed.delete(name);
    const chosen = this.outbox.flatMap(({ field, text }) =>
      field ? [/** @type {const} */ ([field, text ?? ""])] : [],
    );
    return new Map([...chosen, ...[...this.typed].map(([name, { text }]) => /** @type {const} */ ([name, text]))]);
  }

  /** @param {string} name @param {string} text */
  type(name, text) {
    const field = fieldsOf(this.state.view).get(name);
    if (field?.type === "select") super.type(name, text);
    else this.typed.set(name, { text, over: field?.value ?? "" });
  }

  /** @param {State} state */
  hear(state) {
    if (JSON.stringify(state) === JSON.stringify(this.state)) return;
    this.state = state;
    this.proceed();
    this.changed();
  }

  /** @param {string} trouble */
  lineIs(trouble) {
    if (trouble === this.trouble || (!trouble && this.trouble === "waiting")) return;
    this.trouble = trouble;
    this.changed();
  }

  /** @param {import("./client.js").PendingAction | "restore" | "auto"} asked @param {string} error */
  refused(asked, error) {
    if (error !== "refused") this.news = error;
    if (typeof asked !== "string") this.outbox.shift();
    if (error !== "refused" || asked !== "auto") this.proceed();
  }
}
