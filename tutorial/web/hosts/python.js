// The page's side of the worker: one Python for all the tables on a page.

import { h } from "../dom.js";

const START_LIMIT = 90_000; // Damaged wasm hangs, and raises nothing.

/** A gzipped part, from an element of this page or from an address.
 * @param {string} place @param {(bytes: number) => void} [count]  Called as they arrive. */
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
    /** The bytes that have come. Once they all have, it has no value, since nobody knows how long Python takes to start. */
    this.bar = /** @type {HTMLProgressElement} */ (
      h("progress.ck-fetching", { max: site.size, "aria-hidden": "true" })
    );
    /** The worker, or the key of the words that say why there is none. @type {Promise<Worker | NoPython> | null} */
    this.started = null;
    this.isReady = false;
    /** @type {Promise<void>} */
    this.ready = new Promise((resolve) => {
      this.succeed = resolve;
    });
    /** @type {Promise<string>} */
    this.failure = new Promise((resolve) => {
      this.fail = resolve;
    });
  }

  /**
   * Settles when Python is ready, or cannot be. If it is fetched only in case, a failure is kept quiet, and the next ask tries again.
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

  /** Once every part has come whole, the connection is not to blame. @returns {Promise<Worker | NoPython>} */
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
      setTimeout(resolve, START_LIMIT, "unloaded");
      call(worker, parts, Object.values(parts)).then(({ error }) => resolve(error ? "tooOld" : worker));
    }).catch(() => "tooOld");
  }

  /** @param {object} description @param {Ask} message @returns {Promise<HostReply>} */
  async ask(description, message) {
    const worker = await this.start();
    return typeof worker === "string"
      ? { error: worker }
      : call(worker, JSON.stringify([this.site.lang, description, message]));
  }
}

/** @param {Worker} worker @param {unknown} data @param {Transferable[]} [given] @returns {Promise<any>} */
function call(worker, data, given = []) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(data, [port2, ...given]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data: reply }) => {
      port1.close();
      resolve(JSON.parse(reply));
    };
  });
}
