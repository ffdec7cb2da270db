<svelte:options namespace="svg" />

<script lang="ts">
  import Ground from '../../../../art/Ground.svelte';
  import Hills from '../../../../art/Hills.svelte';
  import Shade from '../../../../art/Shade.svelte';
  import Sky from '../../../../art/Sky.svelte';
</script>

<Sky colours="#8fdcd8 #e4f8d8 #fffbd8" />
<Hills colour="#9ad598" />
<Ground colours="#9bd464 #35874a" />
<ellipse cx="50" cy="74" rx="28" ry="4" fill="#3f9450" opacity=".6" />
<path
  d="M14 40a11 11 0 0 1 3-20A14 14 0 0 1 38 10a16 16 0 0 1 26 0 14 14 0 0 1 20 11 11 11 0 0 1 1 20q-10 8-20 1H36q-12 7-22-2"
  fill="#dd5f98"
/>
<Shade
  d="M39 75q10-10 6-24-3-9-17-15l2-2q12 4 18 11l1-17h3l2 18q5-9 17-12l1 2Q57 42 55 54q-1 13 7 21z"
  colours="#94583e #56302c"
  across
/>
<Shade
  d="M16 31q-3-12 10-13Q29 7 41 11q10-9 20 0 13-3 15 8 11 2 8 12-7 7-16 1-8 5-15 0-8 5-16 0-11 7-21-1"
  colours="#ffe0ec #ff93bd"
/>
<path
  d="M29 22h0M42 16h0M55 21h0M68 18h0M75 27h0M44 27h0M22 29h0"
  stroke="#fff"
  stroke-width="2.6"
  stroke-linecap="round"
  stroke-linejoin="round"
/>
<path d="M24 43v8M76 43v6" stroke="#7a4a36" stroke-width=".7" />
<path
  d="M20 57q1-2 1-4a3 3 0 0 1 6 0q0 2 1 4zM72 55q1-2 1-4a3 3 0 0 1 6 0q0 2 1 4z"
  fill="#eea61e"
/>
<path
  d="M3 62q16 6 30 0M64 63q14-7 26-3c8 2 8-7 2-6"
  fill="none"
  stroke="#fff"
  stroke-width="1.3"
  stroke-linecap="round"
  stroke-linejoin="round"
/>
<path
  d="M10 75h0M22 79h0M78 77h0M90 73h0M8 50h0M90 47h0M66 53h0"
  stroke="#ff8fba"
  stroke-width="2.8"
  stroke-linecap="round"
  stroke-linejoin="round"
/>
