<svelte:options namespace="svg" />

<script lang="ts">
  import { EDGE, INK } from '../peoples';

  const COILS = 'M-9 17C-17 5-1-1-7-13M4 17C3 0 20 0 19 17';
  const HEAD = 'M-3-19q-8-6-15 0l-10 2q-2 4 1 6l11 1-9 5q3 4 11 1l10-4q4-5 1-11z';
  const SPINES =
    'M-13-21l3-7 3 6 7-4-1 7 8 1-6 5 6 5-7 1 3 6-8 1zM2 7V-2l6 3 4-7 3 7 7-2-1 8zM24 18q0-8 2-11l-2-4 7-3v8l-2 1v9z';
</script>

<g stroke-linejoin="round" stroke-linecap="round" fill="none">
  <path d={COILS} stroke={EDGE} stroke-width="13" />
  <path d="{HEAD}{SPINES}" stroke={EDGE} stroke-width="4.5" />
  <path d={SPINES} fill="#e8304a" stroke={INK} />
  <path d={COILS} stroke={INK} stroke-width="10.4" />
  <path d={HEAD} stroke={INK} stroke-width="2.4" />
  <path d={COILS} stroke="#6cc22e" stroke-width="8" />
  <path d={COILS} stroke="#e3f58a" stroke-width="2.4" stroke-dasharray="1 4" />
  <path d={HEAD} fill="#6cc22e" />
  <path d="M-26-11l1.5 4 2-3.6 2 3 1.5-2.8" fill="#fff" stroke={INK} stroke-width=".5" />
  <circle cx="-13" cy="-16" r="3" fill="#ffe74a" />
  <path d="M-13.4-17v2.4M-17-19l7-1.5M-25-15h0" stroke={INK} stroke-width="1.6" />
  <path d="M-20 20q5 4 10 0 5 4 10 0 5 4 10 0 5 4 10 0 5 4 10 0" stroke="#fff" stroke-width="4.5" />
</g>
