// This worker runs the project's Python in Pyodide. It fetches nothing: the page sends it every part.
// `cangkul publish` puts PYTHON before it: Pyodide's ABI, the function that answers, and the teacher's module.

/** Pyodide needs an address to load from. Requests for it are answered by the `fetch` below. */
const RUNTIME_ADDRESS = "https://runtime.invalid/";

/**
 * Start Pyodide from its parts, and return the Python function that answers.
 * @param {Record<string, ArrayBuffer>} parts
 * @returns {Promise<(text: string) => string>}
 */
async function start(parts) {
  /**
   * Import a part as a module. WebKit lets a worker from a data: URL import only other data: URLs, and no blob.
   * @param {string} name
   */
  const load = (name) => import(`data:text/javascript,${encodeURIComponent(new TextDecoder().decode(parts[name]))}`);
  self.fetch = async (address) => {
    const name = String(address).slice(RUNTIME_ADDRESS.length);
    return new Response(parts[name], {
      headers: { "Content-Type": name.endsWith(".wasm") ? "application/wasm" : "application/zip" },
    });
  };
  const [{ loadPyodide }, module] = await Promise.all([load("pyodide.mjs"), load("pyodide.asm.mjs")]);
  const lockFileContents = { info: { abi_version: PYTHON.abi }, packages: {} };
  const pyodide = await loadPyodide({
    indexURL: RUNTIME_ADDRESS,
    createPyodideModule: module.default,
    lockFileContents,
  });
  const courseZips = Object.keys(parts).filter((name) => name.endsWith(".zip") && name !== "python_stdlib.zip");
  for (const name of courseZips) pyodide.unpackArchive(parts[name], "zip", { extractDir: "/course" });
  pyodide.pyimport("sys").path.insert(0, "/course");
  if (PYTHON.teachersPart in parts) pyodide.pyimport(PYTHON.teachersModule).register();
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
