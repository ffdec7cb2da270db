import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';

export default defineConfig({
  plugins: [svelte()],
  build: {
    outDir: '../src/rescapes/server/static',
    emptyOutDir: true,
    // A strict content security policy refuses `data:` fonts.
    assetsInlineLimit: 0,
    // The libraries and fonts in the bundle ask that their licences go with them.
    license: { fileName: 'licenses.txt' },
  },
});
