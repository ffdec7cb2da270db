/** The files that run Python, as `tools/site` describes them to the build. */
export const ENGINE: { folder: string; bytes: number } = JSON.parse(import.meta.env.VITE_ENGINE);

// This script is in `assets/`, in the page and in a worker alike.
const script = import.meta.url;

export const engineFile = (name: string) => new URL(`../${ENGINE.folder}/${name}`, script).href;
