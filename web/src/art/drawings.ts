import type { Component } from 'svelte';

/** Re-key the result of `import.meta.glob` by file name, which is the id the server uses. */
export function byId(modules: Record<string, Component>): Record<string, Component | undefined> {
  return Object.fromEntries(
    Object.entries(modules).map(([path, drawing]) => [
      path.replace(/^.*\/|\.svelte$/g, ''),
      drawing,
    ]),
  );
}
