/** Starts Python in a worker, with some of the archives that `tools/site` has packed. */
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

/** Each archive is a gzipped zip file. */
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

export async function startPython(archives: string[], onprogress?: (share: number) => void) {
  let received = 0;
  if (onprogress)
    countDownloads((bytes) => onprogress(Math.min((received += bytes) / ENGINE.bytes, 1)));
  const contents = archives.map(async (name) => (await download(name)).arrayBuffer());
  const [python, ...unzipped] = await Promise.all([boot(), ...contents]);
  for (const content of unzipped) python.unpackArchive(content, 'zip', { extractDir: LIBRARIES });
  python.runPython(`import sys; sys.path.insert(0, '${LIBRARIES}')`);
  return python;
}
