// This script runs bytecode.py in Pyodide under Node.js, in a folder that python.py has prepared.

import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "./pyodide.mjs";

const ZIP_FILES = ["python_stdlib.zip", "course.zip"];
const lockFileContents = { info: { abi_version: process.argv[2] }, packages: {} };
const pyodide = await loadPyodide({ indexURL: process.cwd(), lockFileContents });
for (const folder of ["/in", "/out"]) pyodide.FS.mkdir(folder);
for (const name of ZIP_FILES) pyodide.FS.writeFile(`/in/${name}`, readFileSync(name));
pyodide.runPython(readFileSync("bytecode.py", "utf8"));
for (const name of ZIP_FILES) writeFileSync(`compiled-${name}`, pyodide.FS.readFile(`/out/${name}`));
