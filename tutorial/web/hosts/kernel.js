// One socket to a kernel, in Jupyter's own protocol: just enough of it to talk to our tables' widgets.
//
// Voilà's widget manager would do this too. But it looks for a model for two seconds by the clock, and not
// once more at the end, so a busy browser can give up for good on a model that has come.

import { AwaitedReplies } from "./replies.js";

const ASK_AGAIN_MS = 500; // ms. A new socket may miss what the kernel broadcasts first, so it asks until it has heard.
const LONGEST_START = 30_000; // ms for a kernel to be heard from at all.

export class KernelSocket {
  /** @param {string} address  The kernel's, over HTTP. */
  constructor(address) {
    this.session = Math.random().toString(36).slice(2); // `randomUUID` needs HTTPS, which a classroom lacks.
    this.sent = 0;
    this.closing = new AbortController();
    /** Since when the kernel has owed a word, or 0. */
    this.silentSince = 0;
    /** @type {AwaitedReplies<Reply | null>} */
    this.replies = new AwaitedReplies();
    this.socket = new WebSocket(
      `${new URL(address, location.href).href.replace(/^http/, "ws")}/channels?session_id=${this.session}`,
    );
    /** The ids of the kernel's widgets: none, if it cannot be reached. @type {Promise<string[]>} */
    this.widgets = new Promise((resolve) => this.listen(resolve));
  }

  get isClosed() {
    return this.socket.readyState > WebSocket.OPEN;
  }

  /** @param {(widgets: string[]) => void} ready */
  listen(ready) {
    let [timer, hearsBroadcasts] = [0, false];
    const limit = setTimeout(() => this.close(), LONGEST_START);
    const knock = () => {
      this.send("comm_info_request", { target_name: "jupyter.widget" });
      timer = setTimeout(knock, ASK_AGAIN_MS);
    };
    this.socket.onopen = knock;
    this.socket.onmessage = ({ data }) => {
      this.silentSince = 0;
      if (typeof data !== "string") return; // Another widget's buffers.
      const { channel, header, content } = JSON.parse(data);
      hearsBroadcasts ||= channel === "iopub";
      if (header.msg_type === "comm_info_reply" && hearsBroadcasts) {
        [timer, limit].forEach(clearTimeout);
        ready(Object.keys(content.comms));
      } else if (header.msg_type === "comm_msg") {
        const reply = content.data.content;
        this.replies.settle(reply?.id, reply);
      }
    };
    this.closing.signal.onabort = () => {
      [timer, limit].forEach(clearTimeout);
      this.socket.close();
      ready([]);
      this.replies.settleAll(null);
    };
    this.socket.onclose = () => this.close();
  }

  /** On a dead line the browser takes long to say that it has closed, so this does not wait for that. */
  close() {
    this.closing.abort();
  }

  /** @param {string} type @param {object} content */
  send(type, content) {
    this.sent += 1;
    this.silentSince ||= Date.now();
    const header = {
      msg_id: `${this.session}-${this.sent}`,
      msg_type: type,
      session: this.session,
      username: "",
      version: "5.3",
      date: new Date().toISOString(),
    };
    this.socket.send(JSON.stringify({ channel: "shell", header, parent_header: {}, metadata: {}, content }));
  }

  /** @param {string} widget @param {Ask} message @returns {Promise<Reply | null>} Null if the socket closes first. */
  async ask(widget, message) {
    const data = { method: "custom", content: message };
    return this.isClosed ? null : this.replies.ask(message, () => this.send("comm_msg", { comm_id: widget, data }));
  }
}
