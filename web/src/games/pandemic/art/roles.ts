import type { Component } from 'svelte';
import { portrayed } from '../../../art/looks';
import { SIGNS } from './signs';

/** The colours are the rules'. The signs: bookmark, arrows, heart, hammer, shield, book and flask;
 * then On the Brink's drawer, ring, lens, tube, diamond and lightning. */
export const ROLES = portrayed(
  {
    contingency_planner: { colour: '#17aebb', sign: 'M-8-11H8v22L0 5l-8 6z' },
    dispatcher: {
      colour: '#e560b0',
      sign: 'M-11-8H3v-4l8 6.5L3 1v-4h-14zM11 3H-3v-4l-8 6.5L-3 12V8h14z',
    },
    medic: { colour: '#f58220', sign: 'M0 10C-17-2-7-15 0-6 7-15 17-2 0 10' },
    operations_expert: {
      colour: '#9bd44a',
      ink: '#1c2740',
      sign: 'M-10-10H6l5 4v3H3v14h-6V-3h-7z',
    },
    quarantine_specialist: { colour: '#1d7a48', sign: SIGNS.shield },
    researcher: {
      colour: '#6f4424',
      sign: 'M-1-6v16q-5-3-11-2V-8q6-1 11 2M1-6v16q5-3 11-2V-8Q6-9 1-6',
    },
    scientist: {
      colour: '#e4e9f0',
      ink: '#1c2740',
      sign: 'M-5-11H5v3H3v5l7 11q1 3-2 3H-8q-3 0-2-3l7-11v-5h-2z',
    },
    archivist: {
      colour: '#2c58c0',
      sign: 'M-10-10h20v9h-20zM-10 1h20v9h-20zM-3-7v3h6v-3zM-3 4v3h6V4z',
    },
    containment_specialist: {
      colour: '#e8d8b0',
      ink: '#1c2740',
      sign: 'M-11 0a11 11 0 0 0 22 0 11 11 0 0 0-22 0M-7 0A7 7 0 0 1 7 0 7 7 0 0 1-7 0M-3-3v6h6v-6z',
    },
    epidemiologist: {
      colour: '#f4a8a0',
      ink: '#1c2740',
      sign: 'M-11-3a8 8 0 0 0 12 7l7 7 3-3-7-7a8 8 0 1 0-15-4M-8-3a5 5 0 0 1 10 0 5 5 0 0 1-10 0',
    },
    field_operative: {
      colour: '#f0d020',
      ink: '#1c2740',
      sign: 'M-7-12H7v3H5V7A5 5 0 0 1-5 7V-9h-2zM-2-9v8h4v-8z',
    },
    generalist: { colour: '#747c8c', sign: 'M0-12 12 0 0 12-12 0zM0-5-5 0 0 5 5 0z' },
    troubleshooter: { colour: '#c82030', sign: 'M4-12-9 3h7l-2 9L9-3H2z' },
  },
  import.meta.glob<Component>('./portraits/*.svelte', { eager: true, import: 'default' }),
);
