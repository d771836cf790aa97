// The line to a live class. It comes back by itself after a locked screen, lost Wi-Fi or a restarted server.

const SILENCE = 12_000; // ms. The server speaks at least every five seconds.
const ASLEEP = 6000; // ms of silence after which a page that wakes does not wait to find out.
const RETRY = 700; // ms, and up to as much again, so that a whole class does not knock at once.
const CROWDED = 4000; // The server closes with this code to say: do not come back.
const SHUT_OUT = 4001; // And with this: the key of this page has been changed.

export class Socket {
  /** @param {string} address @param {(message: State | Answer | RoomFailure) => void} hear @param {(trouble: string) => void} tell */
  constructor(address, hear, tell) {
    this.address = new URL(address, location.href).href.replace(/^http/, "ws");
    this.hear = hear;
    this.tell = tell;
    this.heard = 0;
    this.timer = 0;
    /** What was asked last, until it is answered. The room counts it once, however often it comes. @type {Ask | null} */
    this.unanswered = null;
    /** @type {WebSocket | null} */
    this.socket = null;
    const wake = () => document.hidden || Date.now() - this.heard < ASLEEP || this.connect();
    for (const name of ["online", "pageshow"]) addEventListener(name, wake);
    document.addEventListener("visibilitychange", wake);
    addEventListener("pagehide", () => this.drop());
    this.connect();
  }

  connect() {
    this.drop();
    this.heard = Date.now();
    const socket = new WebSocket(this.address);
    this.socket = socket;
    this.after(SILENCE);
    socket.onopen = () => this.unanswered && this.send(this.unanswered);
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      this.heard = Date.now();
      this.after(SILENCE);
      if (message.id === this.unanswered?.id) this.unanswered = null;
      this.tell("");
      if (message.key) this.takeKey(message);
      if (message.view || message.error) this.hear(message);
    };
    socket.onclose = ({ code }) => {
      this.drop();
      if (code === SHUT_OUT) return location.reload(); // To the page that says whose it is.
      this.tell(code === CROWDED ? "crowded" : "lost");
      if (code !== CROWDED) this.after(RETRY * (1 + Math.random()));
    };
  }

  /** From now on it stands for the old one: here, in the page's address and in its links to itself. @param {NewKey} message */
  takeKey({ key }) {
    /** @param {string} address */
    const renewed = (address) => address.replace(/([?&]key=)[^&#]*/, `$1${key}`);
    this.address = renewed(this.address);
    history.replaceState(null, "", renewed(location.href));
    for (const link of document.querySelectorAll("a")) link.href = renewed(link.href);
  }

  /** @param {number} delay */
  after(delay) {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.tell("lost");
      this.connect();
    }, delay);
  }

  drop() {
    clearTimeout(this.timer);
    this.heard = 0;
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
