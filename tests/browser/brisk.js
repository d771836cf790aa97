// After a change, a table ignores some taps for 350 ms. Most tests are not about that, so here it passes at once.

{
  const [date, now, timeout] = [Date.now, performance.now.bind(performance), window.setTimeout];
  const stamp = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;
  let skipped = 0;
  Date.now = () => date() + skipped;
  performance.now = () => now() + skipped;
  Object.defineProperty(Event.prototype, "timeStamp", {
    get() {
      return stamp.call(this) + skipped;
    },
  });
  window.setTimeout = (task, delay, ...rest) => {
    if (delay !== 350) return timeout(task, delay, ...rest);
    return timeout(() => {
      skipped += 2 * delay;
      task();
    });
  };
}
