<svelte:options namespace="svg" />

<script lang="ts">
  import { EDGE, INK } from '../peoples';

  const BODY =
    'M30-1q-1-3-6-4C22-15 10-19 1-17q-5-7-13-6 4 3 4 9C-18-9-22 1-21 11q-6 2-8 9 6-3 10-3 3 3 9 4-1-7-6-10C-13 4-7 1 1 1q0 6-3 9 8-1 11-8 12 2 21-3z';
</script>

<g stroke-linejoin="round" stroke-linecap="round">
  <path
    d="M-8 21q6 4 12 0 6 4 12 0M19 13l3-3M12 14l1-3"
    fill="none"
    stroke="#d9fbff"
    stroke-width="2"
  />
  <path d={BODY} stroke={EDGE} stroke-width="5" />
  <path d={BODY} fill="#5cc8ff" />
  <path d="M-16 10C-13-3 2-7 17-2l12 1Q20 4 9 2L1 1C-7 1-13 4-16 10" fill="#f0fbff" />
  <path d={BODY} fill="none" stroke={INK} stroke-width="1.2" />
  <path d="M2-4q1 9-4 14 9-2 11-12" fill="#2f9fe6" />
  <path d="M-12-7Q0-17 13-13" fill="none" stroke="#fff" stroke-width="2" opacity=".6" />
  <path d="M17-3q4 3 11 2" fill="none" stroke={INK} />
  <circle cx="16" cy="-8" r="2" fill={INK} />
  <circle cx="16.6" cy="-8.7" r=".7" fill="#fff" />
</g>
