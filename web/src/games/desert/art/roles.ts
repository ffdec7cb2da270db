import type { Component } from 'svelte';
import { portrayed } from '../../../art/looks';

/** The colours are the rules'. The signs: amphora, peak, four diagonals, cloud, needle and drop. */
export const ROLES = portrayed(
  {
    archeologist: {
      colour: '#e03e36',
      sign: 'M-6-12H6v3L3-7v2q7 2 6 8-1 5-6 7l2 2H-5l2-2q-5-2-6-7-1-6 6-8v-2l-3-2zM-6 0v2H6V0z',
    },
    climber: { colour: '#30364a', sign: 'M-13 10-3-11 3 0l3-4 7 14zM-3-5l-3 6 3-1 2 2 1-1z' },
    explorer: {
      colour: '#2b9e52',
      sign: 'M-10-10h8l-2.5 2.5L0-3l4.5-4.5L2-10h8v8L7.5-4.5 3 0l4.5 4.5L10 2v8H2l2.5-2.5L0 3l-4.5 4.5L-2 10h-8V2l2.5 2.5L-3 0l-4.5-4.5L-10-2z',
    },
    meteorologist: {
      colour: '#e4e8f0',
      ink: '#2a2f42',
      sign: 'M-7 4a5 5 0 0 1-1-10 7.5 7.5 0 0 1 14-1 5.5 5.5 0 0 1 1 11H3l-1 2h3l-8 8 2-6h-3l2-4z',
    },
    navigator: { colour: '#f7c425', ink: '#2a2f42', sign: 'M0-13 10 11 0 6l-10 5z' },
    water_carrier: { colour: '#2b7de3', sign: 'M0-13C4-6 9-2 9 3A9 9 0 0 1-9 3c0-5 5-9 9-16' },
  },
  import.meta.glob<Component>('./portraits/*.svelte', { eager: true, import: 'default' }),
);
