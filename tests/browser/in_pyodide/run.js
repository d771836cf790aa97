// Runs everything.py in Pyodide under Node.js, with the whole standard library.

import { readFileSync } from "node:fs";
import { loadPyodide } from "./pyodide.mjs";

const lockFileContents = { info: { abi_version: process.argv[2] }, packages: {} };
const pyodide = await loadPyodide({ indexURL: process.cwd(), lockFileContents });
pyodide.unpackArchive(new Uint8Array(readFileSync("all.zip")), "zip", { extractDir: "/course" });
pyodide.pyimport("sys").path.insert(0, "/course");
pyodide.pyimport("everything").main();
