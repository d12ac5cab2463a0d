// Usage: node precompile.mjs LIBRARY OUT LANGUAGE_FOLDERS. Runs precompile.py inside Pyodide.
/// <reference types="node" />
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";

const [stdLibURL, out, LANGUAGE_FOLDERS] = process.argv.slice(2);
const pyodide = await loadPyodide({ stdLibURL, env: { PYTHONHASHSEED: "0", LANGUAGE_FOLDERS } });
pyodide.mountNodeFS("/source", fileURLToPath(new URL("..", import.meta.url)));
pyodide.mountNodeFS("/out", out);
pyodide.runPython(readFileSync(new URL("precompile.py", import.meta.url), "utf8"));
