// Pairs each of Python's replies with the question that is waiting for it, for hosts that talk over a socket.

/** @template {object | null} T */
export class AwaitedReplies {
  /** What settles each waiting question, by the id of its message. @type {Map<number | null, (reply: T) => void>} */
  waiting = new Map();

  /** Send a question, and return the promise of its reply. The promise is rejected if `send` throws.
   * @param {Ask} message @param {(message: Ask) => void} send @returns {Promise<T>} */
  ask(message, send) {
    return new Promise((resolve) => {
      this.waiting.set(message.id, resolve);
      send(message);
    });
  }

  /** Hand a reply to the question with that id. Return whether one was waiting. @param {number | null} id @param {T} reply */
  settle(id, reply) {
    this.waiting.get(id)?.(reply);
    return this.waiting.delete(id);
  }

  /** Give every waiting question the same reply. @param {T} reply */
  settleAll(reply) {
    for (const id of this.waiting.keys()) this.settle(id, reply);
  }
}
