// Takes the place of the site's worker, so that a test can hold, slow or drop Python's answers, and need
// not wait for Pyodide. The tests' own server answers, with the same Python. All else is the real page.

const realFetch = window.fetch;
window.fetch = (address, ...rest) =>
  String(address).endsWith(".bin")
    ? Promise.resolve(new Response(new Blob([]).stream().pipeThrough(new CompressionStream("gzip"))))
    : realFetch(address, ...rest);

// The page asks again after twenty seconds. A test cannot wait so long for each dropped answer.
const realTimeout = window.setTimeout;
window.setTimeout = (task, delay, ...rest) =>
  realTimeout(task, delay === 20_000 ? (window.patience ?? delay) : delay, ...rest);

window.Worker = class {
  async postMessage(data, [port]) {
    if (typeof data !== "string") return port.postMessage("{}");
    if (location.protocol === "file:") return; // There is no server to ask.
    const delay = window.nextDelay?.() ?? 0;
    const reply = await (await realFetch("/python", { method: "POST", body: data })).text();
    while (sessionStorage.hold) await new Promise((resolve) => realTimeout(resolve, 20));
    if (delay !== Infinity) realTimeout(() => port.postMessage(reply), delay);
  }
};
