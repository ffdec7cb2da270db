import type { Component } from 'svelte';
import { portrayed } from '../../../art/looks';

/** The colours are the rules'. The signs: mask, spanner, leaf, letter, compass rose and wings. */
export const ROLES = portrayed(
  {
    diver: {
      colour: '#30364a',
      sign: 'M-7-8H7q5 0 5 6v3q0 7-6 7-3 0-6-5-3 5-6 5-6 0-6-7v-3q0-6 5-6M-7-5q-2 0-2 3v3q0 4 3 4 2 0 6-6 4 6 6 6 3 0 3-4v-3q0-3-2-3z',
    },
    engineer: {
      colour: '#e03e36',
      sign: 'M6-11L2-6l1 3 3 1 5-4A8 8 0 0 1 2 3l-8 8q-3 2-5 0t0-5l8-8a8 8 0 0 1 9-9',
    },
    explorer: { colour: '#2b9e52', sign: 'M10-11C12 3 7 12-5 8l-3 4-2-2L4-4-7 5C-12-6-1-10 10-11' },
    messenger: { colour: '#a9b2c0', ink: '#2a2f42', sign: 'M-11-8h22L0 1zM-11-5L0 4l11-9V9h-22z' },
    navigator: {
      colour: '#f7c425',
      ink: '#2a2f42',
      sign: 'M0-13l3 8 4-2-2 4 8 3-8 3 2 4-4-2-3 8-3-8-4 2 2-4-8-3 8-3-2-4 4 2zM-2 0a2 2 0 0 0 4 0 2 2 0 0 0-4 0',
    },
    pilot: {
      colour: '#2b7de3',
      sign: 'M0-13q3 2 2.5 9L13 3v3L2.5 3 2 8l4 3v2l-6-2-6 2v-2l4-3-.5-5L-13 6V3l10.5-7Q-3-11 0-13',
    },
  },
  import.meta.glob<Component>('./portraits/*.svelte', { eager: true, import: 'default' }),
);
