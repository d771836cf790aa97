// The Python of a served page. If its kernel has gone, or lacks a table, the page gets another by itself.
//
// It does so by fetching itself again, unseen. A question carries its whole list, so any kernel can answer it.

import { KernelSocket } from "./kernel.js";
import { freeKernel, pageConfig, takeKernelOf } from "./seat.js";
import { all } from "../dom.js";

const MOST_RENEWALS = 2; // In a row, with no answer from any of those kernels.
const SILENCE = 6000; // ms without a word, after which a socket is taken for dead.

/** Each table's widget, by its key. @param {Document} page */
function widgetsOf(page) {
  /** @type {ServedWidget[]} */
  const widgets = all(page, "script[data-widget]").map((script) => JSON.parse(script.textContent ?? ""));
  return new Map(widgets.map(({ key, model_id }) => [key, model_id]));
}

export class ServedPython {
  constructor() {
    /** Of the tables on the page. @type {string[]} */
    this.keys = [];
    /** @type {Map<string, string> | null} */
    this.widgets = null;
    /** @type {KernelSocket | null} */
    this.socket = null;
    /** @type {Promise<KernelSocket | null> | null} */
    this.connecting = null;
    this.renewals = 0;
  }

  /** @param {string} key @param {Ask} message @returns {Promise<HostReply>} */
  async ask(key, message) {
    // After a locked phone or another Wi-Fi, nothing may say that the socket has gone.
    if (this.socket?.silentSince && Date.now() - this.socket.silentSince > SILENCE && !this.connecting)
      this.socket.close();
    for (const _attempt of ["first", "after the socket has closed"]) {
      const socket = await this.connect();
      if (!socket) break;
      const reply = await socket.ask(this.widgets?.get(key) ?? "", message);
      if (!reply) continue;
      this.renewals = 0;
      return reply;
    }
    throw new Error("unreachable");
  }

  /** Null if no kernel can be had just now. */
  async connect() {
    if (!this.connecting && this.socket && !this.socket.isClosed) return this.socket;
    this.connecting ??= this.findKernel().finally(() => {
      this.connecting = null;
    });
    return this.connecting;
  }

  async findKernel() {
    this.widgets ??= widgetsOf(document);
    do {
      const { baseUrl, kernelId } = pageConfig(document);
      this.socket = new KernelSocket(`${baseUrl}api/kernels/${kernelId}`);
      const present = await this.socket.widgets;
      if (this.keys.every((key) => present.includes(this.widgets?.get(key) ?? ""))) return this.socket;
      this.socket.close();
    } while (this.renewals < MOST_RENEWALS && (await this.renew()));
    return null;
  }

  /** @returns {Promise<boolean>} False if the server is away or full, which costs it nothing. */
  async renew() {
    const address = new URL(location.href);
    address.searchParams.set("lang", document.documentElement.lang);
    const html = await fetch(address)
      .then((response) => response.text())
      .catch(() => "");
    const copy = new DOMParser().parseFromString(html, "text/html");
    if (!pageConfig(copy).kernelId) return false;
    this.renewals += 1;
    freeKernel(pageConfig(document).kernelId);
    takeKernelOf(copy);
    this.widgets = widgetsOf(copy);
    return true;
  }
}
