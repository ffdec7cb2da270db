/**
 * Runs a Python script inside Pyodide, which sees the clone as /clone and starts there.
 *
 *     node web/tools/in-pyodide.js SCRIPT [ARGUMENT...]
 */
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { loadPyodide } from 'pyodide';

const [script, ...rest] = process.argv.slice(2);
const pyodide = await loadPyodide();
pyodide.mountNodeFS('/clone', fileURLToPath(new URL('../..', import.meta.url)));
pyodide.FS.chdir('/clone');
pyodide.runPython(`import sys; sys.argv = ${JSON.stringify([script, ...rest])}`);
try {
  pyodide.runPython(readFileSync(script, 'utf8'), { filename: script });
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
