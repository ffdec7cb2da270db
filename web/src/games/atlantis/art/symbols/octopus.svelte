<svelte:options namespace="svg" />

<script lang="ts">
  import { EDGE, INK } from '../peoples';

  const ARMS =
    'M-8 2C-20 8-29-2-24-10q3-3 5 0M8 2C20 8 29-2 24-10q-3-3-5 0M-6 4C-11 15-23 19-25 12M6 4C11 15 23 19 25 12M-3 5C-2 16-7 24-13 21M3 5C2 16 7 24 13 21';
  const HEAD = 'M-10 3C-20-9-14-24 0-24S20-9 10 3Q0 11-10 3z';
</script>

<g stroke-linejoin="round" stroke-linecap="round" fill="none">
  <path d={ARMS} stroke={EDGE} stroke-width="10" />
  <path d={HEAD} stroke={EDGE} stroke-width="5" />
  <path d={ARMS} stroke={INK} stroke-width="7.2" />
  <path d={HEAD} stroke={INK} stroke-width="2.4" />
  <path d={ARMS} stroke="#f2682a" stroke-width="5" />
  <path d={ARMS} stroke="#ffe0b8" stroke-width="1.8" stroke-dasharray="0 4.5" />
  <path d={HEAD} fill="#ff7f36" />
  <path d="M-9-15q2-5 8-5M7-17h0M10-13h0" stroke="#ffc99a" stroke-width="2.6" />
  <path d="M-5.5-4h0M5.5-4h0" stroke="#fff" stroke-width="8" />
  <path d="M-5-4v1M5-4v1" stroke={INK} stroke-width="3.6" />
  <path d="M-10-10l7 3M10-10 3-7" stroke={INK} stroke-width="1.8" />
</g>
