/** Starts Python in a worker, with some of the archives that `tools/site` has packed. */
import { parseTar } from 'nanotar';
import type { loadPyodide, PyodideAPI } from 'pyodide';
import { ENGINE, engineFile } from './engine';

const LIBRARIES = '/lib/rescapes';

/** Counts what arrives, without reading it in Pyodide's place, which would lose its code cache. */
function countDownloads(report: (bytes: number) => void) {
  const plain = fetch;
  self.fetch = async (...asked) => {
    const response = await plain(...asked);
    if (response.url.startsWith('blob:')) return response;
    const counter = new WritableStream({ write: (chunk: Uint8Array) => report(chunk.length) });
    void response
      .clone()
      .body?.pipeTo(counter)
      .catch(() => {});
    return response;
  };
}

async function download(name: string): Promise<Response> {
  const response = await fetch(engineFile(`${name}.bin`));
  if (!response.ok || !response.body) throw new Error(`${name}: ${response.status}`);
  return new Response(response.body.pipeThrough(new DecompressionStream('gzip')));
}

async function boot(): Promise<PyodideAPI> {
  const [loader, runtime, stdlib] = await Promise.all([
    import(/* @vite-ignore */ engineFile('pyodide.js')),
    import(/* @vite-ignore */ engineFile('pyodide.asm.js')),
    download('python_stdlib').then((response) => response.blob()),
  ]);
  const stdLibURL = URL.createObjectURL(stdlib);
  const python = await (loader.loadPyodide as typeof loadPyodide)({
    indexURL: engineFile(''),
    createPyodideModule: runtime.default,
    stdLibURL,
    // Looking for plugins would read every installed package's metadata.
    env: { PYDANTIC_DISABLE_PLUGINS: '1' },
  });
  URL.revokeObjectURL(stdLibURL);
  return python;
}

/** Pyodide's own unpacking is slower, and leaves several copies of each file. */
function unpack({ FS }: PyodideAPI, archive: ArrayBuffer) {
  for (const { name, data } of parseTar(archive)) {
    const path = `${LIBRARIES}/${name}`;
    FS.mkdirTree(path.slice(0, path.lastIndexOf('/')));
    FS.writeFile(path, data ?? new Uint8Array());
  }
}

// Most of what was unpacked, and Python won't read it again.
const DELETE_LOADED_LIBRARIES = `
import pathlib, sys
for path in {getattr(module, '__file__', None) or '' for module in list(sys.modules.values())}:
    if path.endswith('.so'):
        pathlib.Path(path).unlink(missing_ok=True)`;

/**
 * Starting leaves much garbage, which an idle worker would keep for good. No browser
 * grants a buffer this large, and Chromium collects all it can before it refuses.
 */
function collectGarbage() {
  try {
    new ArrayBuffer(2 ** 34);
  } catch {
    // As expected.
  }
}

async function bootWith(archives: string[]): Promise<PyodideAPI> {
  const contents = archives.map(async (name) => (await download(name)).arrayBuffer());
  const [python, ...inflated] = await Promise.all([boot(), ...contents]);
  for (const content of inflated) unpack(python, content);
  return python;
}

/** Gives the last of the modules. */
export async function startPython(
  archives: string[],
  modules: string[],
  onprogress?: (share: number) => void,
) {
  let received = 0;
  if (onprogress)
    countDownloads((bytes) => onprogress(Math.min((received += bytes) / ENGINE.bytes, 1)));
  const python = await bootWith(archives);
  python.runPython(`import sys; sys.path.insert(0, '${LIBRARIES}')`);
  const imported = modules.map((name) => python.pyimport(name));
  python.runPython(DELETE_LOADED_LIBRARIES);
  await new Promise((resolve) => setTimeout(resolve)); // Until then, the archives are in use.
  collectGarbage();
  return imported.at(-1);
}
