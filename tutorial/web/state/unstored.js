// `UnstoredClient` is the page's state where the browser keeps no place: in an embed, and in a live class.

import { Client } from "./client.js";
import { VisitMarks } from "./marks.js";

export class UnstoredClient extends Client {
  /** @param {Setup} setup @param {Host} host @param {() => void} changed */
  constructor(setup, host, changed) {
    super(setup, host, changed);
    this.marks = new VisitMarks(setup.steps);
  }

  get notice() {
    return this.trouble === "waiting" ? this.rejection || this.trouble : this.trouble || this.rejection;
  }

  restore() {
    this.sendNext();
    this.changed();
  }

  catchUp() {
    return false;
  }

  save() {
    return true;
  }

  noteProgress() {}
}
