// The page's state where the browser keeps no place: in an embed, and in a live class.

import { Client } from "./client.js";

export class Unstored extends Client {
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
