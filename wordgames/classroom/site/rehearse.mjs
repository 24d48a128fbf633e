// Start the site's Python under Node.js, so that bytecode.py can run in it.
// Usage: node rehearse.mjs PYODIDE_FOLDER OUTPUT_FOLDER
import { readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { pathToFileURL } from "node:url";

// Left to itself, Node.js prints all of Pyodide's code in the place of Python's error.
process.on("uncaughtException", (error) => {
  console.error(String(error), error.type ?? "");
  process.exit(1);
});

const [folder, output] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")));
const { packages } = JSON.parse(readFileSync(join(folder, "pyodide-lock.json"), "utf-8"));
const python = await loadPyodide({ indexURL: folder + sep, packages: Object.keys(packages) });
python.mountNodeFS("/output", output);
python.pyimport("wordgames.classroom.site.bytecode").compile_start_up("/output");
