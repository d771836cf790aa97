// Runs the project's Python in Pyodide. It fetches nothing: the page sends it every part.
// `cangkul publish` puts PYTHON before it: Pyodide's ABI, and the function that answers.

const HOME = "https://runtime.invalid/"; // Pyodide wants an address. Requests for it are answered below.

/** @param {Record<string, ArrayBuffer>} parts @returns {Promise<(text: string) => string>} */
async function start(parts) {
  /** WebKit lets a worker from a data: URL import only other data: URLs, and no blob. @param {string} name */
  const load = (name) => import(`data:text/javascript,${encodeURIComponent(new TextDecoder().decode(parts[name]))}`);
  self.fetch = async (address) => {
    const name = String(address).slice(HOME.length);
    return new Response(parts[name], {
      headers: { "Content-Type": name.endsWith(".wasm") ? "application/wasm" : "application/zip" },
    });
  };
  const [{ loadPyodide }, module] = await Promise.all([load("pyodide.mjs"), load("pyodide.asm.mjs")]);
  const lockFileContents = { info: { abi_version: PYTHON.abi }, packages: {} };
  const pyodide = await loadPyodide({ indexURL: HOME, createPyodideModule: module.default, lockFileContents });
  const ours = Object.keys(parts).filter((name) => name.endsWith(".zip") && name !== "python_stdlib.zip");
  for (const name of ours) pyodide.unpackArchive(parts[name], "zip", { extractDir: "/course" });
  pyodide.pyimport("sys").path.insert(0, "/course");
  return pyodide.pyimport(PYTHON.module)[PYTHON.function];
}

/** @type {(text: string) => string} */
let answer;

self.onmessage = async ({ data, ports: [port] }) => {
  try {
    if (typeof data !== "string") answer = await start(data);
    port.postMessage(typeof data === "string" ? answer(data) : "{}");
  } catch (error) {
    console.error(error);
    port.postMessage(JSON.stringify({ error: "failed" }));
  }
};
