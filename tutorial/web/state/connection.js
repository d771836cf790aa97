// `Connection` carries actions to Python. It has one question open at a time, and asks it again until it is answered.

/** After this long without an answer, the page shows that it is waiting. */
const SLOW_ANSWER_MS = 400;

export class Connection {
  /** @param {Host} host @param {(notice: "waiting" | "lost") => void} onTrouble */
  constructor(host, onTrouble) {
    this.host = host;
    this.onTrouble = onTrouble;
    /** Aborting this cancels the open question. @type {AbortController | null} */
    this.openQuestion = null;
  }

  /**
   * Ask Python a question in place of any open one, and call `answered` with the reply, unless the question is dropped
   * first. Python keeps nothing, so asking twice does no harm. Whichever answer comes first counts.
   * @param {Omit<Ask, "id">} message
   * @param {(reply: HostReply) => void} answered
   */
  ask(message, answered) {
    this.drop();
    this.openQuestion = new AbortController();
    const { signal } = this.openQuestion;
    /** @param {number} delay @param {() => void} task */
    const after = (delay, task) => {
      const timer = setTimeout(() => signal.aborted || task(), delay);
      signal.addEventListener("abort", () => clearTimeout(timer));
    };
    const attempt = async () => {
      // The id is random, since two views of one widget receive each other's answers.
      const id = Math.floor(Math.random() * 2 ** 40);
      Promise.resolve(this.host.ready).then(() =>
        after(this.host.patience, () => {
          if (!this.host.isWorking?.()) this.onTrouble("lost");
          attempt();
        }),
      );
      const reply = await this.host.ask({ id, ...message }).catch(() => null);
      if (signal.aborted) return;
      if (!reply) return this.onTrouble("lost");
      this.drop();
      answered(reply);
    };
    after(SLOW_ANSWER_MS, () => this.onTrouble("waiting"));
    attempt();
  }

  drop() {
    this.openQuestion?.abort();
    this.openQuestion = null;
  }
}
