// Runs rows.py, or the module that BENCHMARK names, in Pyodide, with this script's arguments.
import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide();
const root = fileURLToPath(new URL("../..", import.meta.url));
pyodide.FS.mkdir("/project");
pyodide.FS.mount(pyodide.FS.filesystems.NODEFS, { root }, "/project");
pyodide.runPython(`
import sys
sys.dont_write_bytecode = True
sys.path[:0] = ["/project/py", "/project/tests", "/project/tests/bench"]
`);
try {
  pyodide.pyimport(process.env.BENCHMARK ?? "rows").main(pyodide.toPy(process.argv.slice(2)));
} catch (error) {
  // Left to itself, Node would print the whole of Pyodide's one-line source.
  console.error(String(error));
  process.exitCode = 1;
}
