// `Python` starts the worker that runs Pyodide, and sends it questions. All the tables on a page share one.

import { h } from "../dom.js";

/** How long Python may take to start. A limit is needed because damaged wasm hangs, and raises nothing. */
const START_MS = 90_000;

/**
 * Fetch a gzipped part, and return a `Response` with its unzipped content.
 * @param {string} place  The id of an element of this page that holds the part in base64, or else its address.
 * @param {(bytes: number) => void} [count]  Is called with the size of each chunk, as it arrives.
 */
export async function unpack(place, count) {
  const embedded = document.getElementById(place)?.textContent;
  const response = await fetch(embedded ? `data:application/gzip;base64,${embedded}` : place);
  if (!response.ok || !response.body) throw new Error(`${place}: ${response.status}`);
  const counter = new TransformStream({
    transform(chunk, onward) {
      count?.(chunk.length);
      onward.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip")));
}

export class Python {
  /** @param {Site} site */
  constructor(site) {
    this.site = site;
    /**
     * The progress bar, which counts the bytes that have come. Once they all have, it shows no value, since nobody
     * knows how long Python takes to start.
     */
    this.bar = /** @type {HTMLProgressElement} */ (
      h("progress.ck-fetching", { max: site.size, "aria-hidden": "true" })
    );
    /** The worker, or the key of the words that say why there is none. @type {Promise<Worker | NoPython> | null} */
    this.started = null;
    this.isReady = false;
    /** This settles once Python has started. @type {Promise<void>} */
    this.ready = new Promise((resolve) => {
      this.succeed = resolve;
    });
    /** This settles if Python cannot start, with the key of the words that say why. @type {Promise<string>} */
    this.failure = new Promise((resolve) => {
      this.fail = resolve;
    });
  }

  /**
   * Start Python, unless that has been done. Return the worker, or the key of the words that say why there is none.
   * Use `quietly` when Python is fetched only in case: no bar or failure is then shown, and after a failure the next
   * question tries again.
   * @param {{quietly?: boolean}} [how]
   */
  async start({ quietly = false } = {}) {
    this.started ??= this.launch();
    if (!quietly && this.site.size && !this.isReady) document.body.append(this.bar);
    const worker = await this.started;
    this.bar.remove();
    this.isReady = typeof worker !== "string";
    if (typeof worker !== "string") this.succeed();
    else if (quietly) this.started = null;
    else this.fail(worker);
    return worker;
  }

  /**
   * Fetch Python's parts, and start a worker with them. An error after every part has come whole is blamed on the
   * browser, and not on the connection.
   * @returns {Promise<Worker | NoPython>}
   */
  async launch() {
    if (!document.getElementById("ck-too-old")?.hidden) return "tooOld";
    this.bar.value = 0;
    /** @param {number} bytes */
    const count = (bytes) => {
      this.bar.value += bytes;
    };
    const loading = Object.entries(this.site.parts).map(async ([name, place]) => [
      name,
      await (await unpack(place, count)).arrayBuffer(),
    ]);
    const parts = await Promise.all(loading).then(Object.fromEntries, () => null);
    this.bar.removeAttribute("value");
    // A sandboxed frame has no origin, and may fetch only from a host that allows every origin.
    if (!parts) return origin === "null" && parent !== window && navigator.onLine ? "framed" : "unloaded";
    return new Promise((resolve) => {
      // On file://, a module worker starts from a data: URL but not from a blob.
      const worker = new Worker(`data:text/javascript,${encodeURIComponent(this.site.worker)}`, { type: "module" });
      worker.onerror = () => resolve("tooOld");
      setTimeout(resolve, START_MS, "unloaded");
      call(worker, parts, Object.values(parts)).then(({ error }) => resolve(error ? "tooOld" : worker));
    }).catch(() => "tooOld");
  }

  /**
   * Return Python's reply to a question about the activity with this description. Start Python first if need be.
   * @param {object} description
   * @param {Ask} message
   * @returns {Promise<HostReply>}
   */
  async ask(description, message) {
    const worker = await this.start();
    return typeof worker === "string"
      ? { error: worker }
      : call(worker, JSON.stringify([this.site.lang, description, message]));
  }
}

/**
 * Send data to the worker, and return its reply, parsed from JSON.
 * @param {Worker} worker
 * @param {unknown} data
 * @param {Transferable[]} [moved]  The buffers to hand over without copying them.
 * @returns {Promise<any>}
 */
function call(worker, data, moved = []) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(data, [port2, ...moved]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data: reply }) => {
      port1.close();
      resolve(JSON.parse(reply));
    };
  });
}
