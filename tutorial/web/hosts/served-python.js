// `ServedPython` sends the questions of a served page's tables to its kernel.
//
// If that kernel has gone, or lacks a table, the page gets another by fetching itself again, unseen. A question
// carries its table's whole log, so any kernel can answer it.

import { KernelSocket } from "./kernel.js";
import { freeKernel, pageConfig, takeKernelOf } from "./seat.js";
import { all } from "../dom.js";

/** How many new kernels the page may get in a row, with no answer from any of them. */
const MOST_RENEWALS = 2;
/** A socket that has left a message unanswered for this long is taken for dead. */
const LONGEST_SILENCE_MS = 6000;

/** Return the id of each table's widget, by the table's key. @param {Document} page */
function widgetsOf(page) {
  /** @type {ServedWidget[]} */
  const widgets = all(page, "script[data-widget]").map((script) => JSON.parse(script.textContent ?? ""));
  return new Map(widgets.map(({ key, model_id }) => [key, model_id]));
}

export class ServedPython {
  constructor() {
    /** The keys of the tables on the page. @type {string[]} */
    this.keys = [];
    /** The id of each table's widget in the present kernel, by the table's key. @type {Map<string, string> | null} */
    this.widgets = null;
    /** @type {KernelSocket | null} */
    this.socket = null;
    /** The search for a kernel that is under way, if any. @type {Promise<KernelSocket | null> | null} */
    this.connecting = null;
    this.renewals = 0;
  }

  /** Whether the kernel is working on a question, and has answered all that it could meanwhile. */
  get isWorking() {
    return Boolean(this.socket?.isBusy && !this.socket.isClosed && !this.socket.silentSince);
  }

  /**
   * Send a question for the table with this key, and return the reply. Throw if no kernel can be reached.
   * @param {string} key
   * @param {Ask} message
   * @returns {Promise<HostReply>}
   */
  async ask(key, message) {
    // After a phone has been locked or has changed its Wi-Fi, the browser may never say that the socket has gone.
    if (this.socket?.silentSince && Date.now() - this.socket.silentSince > LONGEST_SILENCE_MS && !this.connecting)
      this.socket.close();
    // If the socket closes before the reply comes, the question is sent once more on a new one.
    for (let attempt = 0; attempt < 2; attempt += 1) {
      const socket = await this.connect();
      if (!socket) break;
      const reply = await socket.ask(this.widgets?.get(key) ?? "", message);
      if (!reply) continue;
      this.renewals = 0;
      return reply;
    }
    throw new Error("unreachable");
  }

  /** Return an open socket to a kernel that has the page's tables, or null if none can be had just now. */
  async connect() {
    if (!this.connecting && this.socket && !this.socket.isClosed) return this.socket;
    this.connecting ??= this.findKernel().finally(() => {
      this.connecting = null;
    });
    return this.connecting;
  }

  /** Open a socket to the page's kernel, or to a new one if that lacks a table. Return null if this fails. */
  async findKernel() {
    this.widgets ??= widgetsOf(document);
    do {
      const { baseUrl, kernelId } = pageConfig(document);
      this.socket = new KernelSocket(`${baseUrl}api/kernels/${kernelId}`);
      const widgetIds = await this.socket.widgets;
      if (this.keys.every((key) => widgetIds.includes(this.widgets?.get(key) ?? ""))) return this.socket;
      this.socket.close();
    } while (this.renewals < MOST_RENEWALS && (await this.renew()));
    return null;
  }

  /**
   * Get a new kernel by fetching the page again, and free the old one.
   * @returns {Promise<boolean>} False if the server is away or full, which does not count as a renewal.
   */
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
