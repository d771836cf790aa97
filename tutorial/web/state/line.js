// The line to Python: one question at a time, asked again until it is answered.

const SLOW = 400; // After this many ms without an answer, show that we are waiting.

export class Line {
  /** @param {Host} host @param {(notice: "waiting" | "lost") => void} tell */
  constructor(host, tell) {
    this.host = host;
    this.tell = tell;
    /** @type {AbortController | null} */
    this.call = null;
  }

  /**
   * Python keeps nothing, so asking twice does no harm. Whichever answer comes first counts.
   * @param {Omit<Ask, "id">} message
   * @param {(reply: HostReply) => void} answered  Not called if the question is dropped first.
   */
  ask(message, answered) {
    this.drop();
    this.call = new AbortController();
    const { signal } = this.call;
    /** @param {number} delay @param {() => void} task */
    const after = (delay, task) => {
      const timer = setTimeout(() => signal.aborted || task(), delay);
      signal.addEventListener("abort", () => clearTimeout(timer));
    };
    const attempt = async () => {
      const id = Math.floor(Math.random() * 2 ** 40); // Two views of one widget hear each other's answers.
      Promise.resolve(this.host.ready).then(() =>
        after(this.host.patience, () => {
          this.tell("lost");
          attempt();
        }),
      );
      const reply = await this.host.ask({ id, ...message }).catch(() => null);
      if (signal.aborted) return;
      if (!reply) return this.tell("lost");
      this.drop();
      answered(reply);
    };
    after(SLOW, () => this.tell("waiting"));
    attempt();
  }

  drop() {
    this.call?.abort();
    this.call = null;
  }
}
