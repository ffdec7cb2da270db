import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';
import oldest from './browsers.json' with { type: 'json' };

export default defineConfig(({ mode }) => ({
  plugins: [svelte()],
  // The same files then work in any folder.
  base: './',
  resolve: {
    alias: { '#transport': `/src/transport/${mode === 'site' ? 'site/index' : 'http'}.ts` },
  },
  worker: { format: 'es' },
  server: { open: true, proxy: { '/api': { target: 'http://127.0.0.1:8643', ws: true } } },
  build: {
    outDir: '../src/rescapes/server/static',
    emptyOutDir: true,
    target: Object.entries(oldest).map(([browser, version]) => browser + version),
    // Unlike the default, it rewrites `light-dark()` for the browsers that lack it.
    cssMinify: 'lightningcss',
    // A strict content security policy refuses `data:` fonts.
    assetsInlineLimit: 0,
    // The libraries and fonts in the bundle ask that their licences go with them.
    license: { fileName: 'licenses.txt' },
  },
}));
