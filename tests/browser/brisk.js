// After a change, a table ignores some taps for 350 ms. Most tests are not about that, so here it passes at once.

{
  const [now, timeout] = [Date.now, window.setTimeout];
  let skipped = 0;
  Date.now = () => now() + skipped;
  window.setTimeout = (task, delay, ...rest) => {
    if (delay !== 350) return timeout(task, delay, ...rest);
    return timeout(() => {
      skipped += 2 * delay;
      task();
    });
  };
}
