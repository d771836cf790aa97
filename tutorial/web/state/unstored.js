// The page's state where the browser keeps no place: in an embed, and in a live class.

import { Client } from "./client.js";
import { PassingMarks } from "./marks.js";

export class Unstored extends Client {
  /** @param {Setup} setup @param {Host} host @param {() => void} changed */
  constructor(setup, host, changed) {
    super(setup, host, changed);
    this.marks = new PassingMarks(setup.steps);
  }

  get notice() {
    return this.trouble === "waiting" ? this.news || this.trouble : this.trouble || this.news;
  }

  restore() {
    this.proceed();
    this.changed();
  }

  catchUp() {
    return false;
  }

  save() {
    return true;
  }

  remember() {}
}
