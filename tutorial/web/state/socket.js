// `Socket` connects a page to a live class. It reconnects by itself after a locked screen, lost Wi-Fi or a restarted
// server.

/** The socket is taken for lost after this long without a message. The server sends one at least every five seconds. */
const LONGEST_SILENCE_MS = 12_000;
/** A page that wakes after this long without a message reconnects at once. */
const SILENCE_ON_WAKING_MS = 6000;
/** The wait before reconnecting. Up to as much again is added, so that a whole class does not reconnect at once. */
const RETRY_MS = 700;
/** The server closes with this code when it has too many sockets, and the page must not reconnect. */
const CROWDED = 4000;
/** The server closes with this code when the key of this page has been changed. */
const SHUT_OUT = 4001;

export class Socket {
  /**
   * `onTrouble` gets the key of a message about the connection, or "" when it works.
   * @param {string} address
   * @param {(message: State | Answer | RoomFailure) => void} onMessage
   * @param {(trouble: string) => void} onTrouble
   */
  constructor(address, onMessage, onTrouble) {
    this.address = new URL(address, location.href).href.replace(/^http/, "ws");
    this.onMessage = onMessage;
    this.onTrouble = onTrouble;
    /** When the last message came or the socket was opened, in ms since 1970, or 0 if there is no socket. */
    this.lastHeardAt = 0;
    this.timer = 0;
    /**
     * The last question, until it is answered. The room counts it once, however often it is sent.
     * @type {Ask | null}
     */
    this.unanswered = null;
    /** @type {WebSocket | null} */
    this.socket = null;
    const wake = () => document.hidden || Date.now() - this.lastHeardAt < SILENCE_ON_WAKING_MS || this.connect();
    for (const name of ["online", "pageshow"]) addEventListener(name, wake);
    document.addEventListener("visibilitychange", wake);
    addEventListener("pagehide", () => this.disconnect());
    this.connect();
  }

  connect() {
    this.disconnect();
    this.lastHeardAt = Date.now();
    const socket = new WebSocket(this.address);
    this.socket = socket;
    this.reconnectAfter(LONGEST_SILENCE_MS);
    socket.onopen = () => this.unanswered && this.send(this.unanswered);
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      this.lastHeardAt = Date.now();
      this.reconnectAfter(LONGEST_SILENCE_MS);
      if (message.id === this.unanswered?.id) this.unanswered = null;
      this.onTrouble("");
      if (message.key) this.takeKey(message);
      if (message.view || message.error) this.onMessage(message);
    };
    socket.onclose = ({ code }) => {
      this.disconnect();
      if (code === SHUT_OUT) return location.reload(); // The server then says that the page is the teacher's.
      this.onTrouble(code === CROWDED ? "crowded" : "lost");
      if (code !== CROWDED) this.reconnectAfter(RETRY_MS * (1 + Math.random()));
    };
  }

  /**
   * Put a new key in place of the old one: in the socket's address, the page's address and the page's links.
   * @param {NewKey} message
   */
  takeKey({ key }) {
    /** @param {string} address */
    const withNewKey = (address) => address.replace(/([?&]key=)[^&#]*/, `$1${key}`);
    this.address = withNewKey(this.address);
    history.replaceState(null, "", withNewKey(location.href));
    for (const link of document.querySelectorAll("a")) link.href = withNewKey(link.href);
  }

  /** Report the socket lost and reconnect after `delay` ms, unless this is called again first. @param {number} delay */
  reconnectAfter(delay) {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.onTrouble("lost");
      this.connect();
    }, delay);
  }

  disconnect() {
    clearTimeout(this.timer);
    this.lastHeardAt = 0;
    if (!this.socket) return;
    Object.assign(this.socket, { onopen: null, onmessage: null, onclose: null });
    this.socket.close();
    this.socket = null;
  }

  /** @param {Ask} message */
  send(message) {
    this.unanswered = message;
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }
}
