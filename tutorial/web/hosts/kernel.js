// `KernelSocket` is one socket to a kernel. It speaks just enough of Jupyter's protocol to talk to our tables' widgets.
//
// Voilà's widget manager would do this too. But it looks for a model for two seconds by the clock, and not
// once more at the end, so a busy browser can give up for good on a model that has come.

import { AwaitedReplies } from "./replies.js";

/** A new socket may miss what the kernel broadcasts first, so it asks this often until it has heard. */
const ASK_AGAIN_MS = 500;
/** The socket is closed if the kernel has not listed its widgets within this time. */
const START_TIMEOUT_MS = 30_000;

export class KernelSocket {
  /** @param {string} address  The kernel's HTTP address. */
  constructor(address) {
    this.session = Math.random().toString(36).slice(2); // `randomUUID` needs HTTPS, which a classroom lacks.
    this.sent = 0;
    this.closing = new AbortController();
    /** When we first sent something after last hearing from the kernel, in ms since 1970, or 0 if we have not. */
    this.silentSince = 0;
    /** Whether the kernel has said that it is working on a question. */
    this.isBusy = false;
    /** The question that was sent last, as JSON, and its reply. @type {{text: string, reply: Promise<Reply | null>} | null} */
    this.lastAsked = null;
    /** @type {AwaitedReplies<Reply | null>} */
    this.replies = new AwaitedReplies();
    this.socket = new WebSocket(
      `${new URL(address, location.href).href.replace(/^http/, "ws")}/channels?session_id=${this.session}`,
    );
    /** The ids of the kernel's widgets. The list is empty if it cannot be reached. @type {Promise<string[]>} */
    this.widgets = new Promise((resolve) => this.listen(resolve));
  }

  get isClosed() {
    return this.socket.readyState > WebSocket.OPEN;
  }

  /**
   * Set the socket's handlers. Call `ready` with the ids of the kernel's widgets, or with none if the socket closes.
   * @param {(widgets: string[]) => void} ready
   */
  listen(ready) {
    let [askTimer, hearsBroadcasts] = [0, false];
    const startTimer = setTimeout(() => this.close(), START_TIMEOUT_MS);
    const askForWidgets = () => {
      this.send("comm_info_request", { target_name: "jupyter.widget" });
      askTimer = setTimeout(askForWidgets, ASK_AGAIN_MS);
    };
    this.socket.onopen = askForWidgets;
    this.socket.onmessage = ({ data }) => {
      this.silentSince = 0;
      if (typeof data !== "string") return; // A binary message holds the buffers of a widget that is not ours.
      const { channel, header, parent_header, content } = JSON.parse(data);
      hearsBroadcasts ||= channel === "iopub";
      if (header.msg_type === "comm_info_reply" && hearsBroadcasts) {
        [askTimer, startTimer].forEach(clearTimeout);
        ready(Object.keys(content.comms));
      } else if (header.msg_type === "comm_msg") {
        const reply = content.data.content;
        this.replies.settle(reply?.id, reply);
      } else if (header.msg_type === "status" && parent_header.msg_type === "comm_msg") {
        this.isBusy = content.execution_state === "busy";
      }
    };
    this.closing.signal.onabort = () => {
      [askTimer, startTimer].forEach(clearTimeout);
      this.socket.close();
      ready([]);
      this.replies.settleAll(null);
    };
    this.socket.onclose = () => this.close();
  }

  /**
   * Close the socket, and settle all that waits on it at once. On a dead connection the browser takes long to say
   * that it has closed.
   */
  close() {
    this.closing.abort();
  }

  /** @param {string} type @param {object} content @param {"shell" | "control"} [channel] */
  send(type, content, channel = "shell") {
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
    this.socket.send(JSON.stringify({ channel, header, parent_header: {}, metadata: {}, content }));
  }

  /**
   * Send a question to the widget with this id. Return its reply, or null if the socket closes first.
   * @param {string} widget
   * @param {Ask} message
   * @returns {Promise<Reply | null>}
   */
  async ask(widget, message) {
    if (this.isClosed) return null;
    const text = JSON.stringify([widget, { ...message, id: null }]);
    // A question that is asked again while the kernel works on it is not sent, or the work would pile up.
    if (!this.isBusy || this.lastAsked?.text !== text) {
      const data = { method: "custom", content: message };
      const reply = this.replies.ask(message, () => this.send("comm_msg", { comm_id: widget, data }));
      this.lastAsked = { text, reply };
    }
    // A busy kernel answers only on its control channel. That answer shows that the socket is alive.
    if (this.isBusy) this.send("kernel_info_request", {}, "control");
    return this.lastAsked.reply;
  }
}
