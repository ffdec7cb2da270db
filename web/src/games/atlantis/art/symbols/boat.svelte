<svelte:options namespace="svg" />

<script lang="ts">
  import { EDGE, INK } from '../peoples';

  const HULL = 'M-32-5q5 1 6 9h52q1-8 7-11C34 12 26 23 14 23h-28C-26 23-33 12-32-5z';
  const SAIL = 'M-15-26h30q5 10 1 21-16-4-32 0 4-10 1-21z';
</script>

<g stroke-linejoin="round" stroke-linecap="round">
  <ellipse cy="22" rx="29" ry="5" fill="#d9fbff" opacity=".5" />
  <path d={HULL} stroke={EDGE} stroke-width="4" />
  <path d="M0-30V6" stroke="#5a3118" stroke-width="2.6" />
  <path d={SAIL} fill="#fff6e0" stroke={INK} />
  <path
    d="M-8-25.5h5q2 9 0 18l-5 .5q2-9 0-18.5M3-25.5h5q3 9 1 18.5l-5-.5q2-9-1-18"
    fill="#e9b98a"
  />
  <path d="M-17-26h34" stroke="#5a3118" stroke-width="2.2" />
  <ellipse cy="5" rx="27" ry="6" fill="#5a3118" stroke={INK} />
  <path d="M-17 1v7M0 0v9M17 1v7" stroke="#dba468" stroke-width="5" stroke-linecap="butt" />
  <path
    d="M-32-5q5 1 6 10Q0 13 26 5q1-9 7-12C34 12 26 23 14 23h-28C-26 23-33 12-32-5z"
    fill="#b06a32"
    stroke={INK}
    stroke-width="1.2"
  />
  <path d="M-28 9Q0 18 28 9" fill="none" stroke="#fbe3b0" stroke-width="2.4" />
  <path d="M-22 17q22 5 44 0" fill="none" stroke="#6e3c1a" />
</g>
