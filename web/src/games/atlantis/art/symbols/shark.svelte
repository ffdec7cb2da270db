<svelte:options namespace="svg" />

<script lang="ts">
  import { EDGE, INK } from '../peoples';

  const BODY =
    'M-30-3C-22-10-11-11-5-11Q-1-22 9-25 6-17 8-9q7 2 12 6 3-9 10-12-1 9-4 16 3 5 3 12-6-2-9-8-6 5-13 7 1 5 5 9-9 0-14-7-14 2-22-4l4-3q-7-3-10-10z';
</script>

<g stroke-linejoin="round" stroke-linecap="round">
  <path d={BODY} stroke={EDGE} stroke-width="5" />
  <path d={BODY} fill="#4d5a72" />
  <path d="M-29-1Q-6 1 19 5 0 18-24 10l4-3z" fill="#e6ebf2" />
  <path d={BODY} fill="none" stroke={INK} stroke-width="1.2" />
  <path d="M-27 1q10 2 19 1-3 10-16 8l2-3z" fill="#b3142c" stroke={INK} stroke-width=".8" />
  <path
    d="M-26 1l3 4.5 2-3.5 2.5 4 2-4 2.5 4 2-4zM-23 10l2.5-3.5 2 3.5 2.5-3.5 1.5 2.5z"
    fill="#fff"
  />
  <path d="M-1 7q3 11 13 14Q6 14 7 7" fill="#38435a" />
  <path d="M-3-5q2 3 0 7M1-5q2 3 0 7M5-4q2 3 0 6" fill="none" stroke="#252e42" stroke-width="1.2" />
  <circle cx="-15" cy="-4" r="2.6" fill="#fff" />
  <path d="M-15.6-3.6h0M-19-6l7-2" stroke={INK} stroke-width="2.2" />
</g>
