<svelte:options namespace="svg" />

<script lang="ts">
  import Glow from '../../../../art/Glow.svelte';
  import Shade from '../../../../art/Shade.svelte';
  import Sky from '../../../../art/Sky.svelte';
</script>

<Sky colours="#69887c #bccba4 #eef0cc" />
<Glow x={68} y={22} r={26} />
<circle cx="68" cy="22" r="9" fill="#f8f8dc" />
<path
  d="M14 62V34L5 24M14 42l11-14M19 35l-1-12M88 62V38l8-9M88 46l-9-9"
  fill="none"
  stroke="#668270"
  stroke-width="2.4"
  stroke-linecap="round"
  stroke-linejoin="round"
/>
<Shade d="M0 60q50-6 100 0v40H0z" colours="#90a874 #2c4a38" />
<path
  d="M-4 48h36M64 53h40M6 58h60M72 42h32"
  stroke="#fff"
  stroke-width="5"
  opacity=".4"
  stroke-linecap="round"
  stroke-linejoin="round"
/>
<path
  d="M47 54v22M52 54l6 9-9 3"
  fill="none"
  stroke="#34382c"
  stroke-width="1.5"
  stroke-linecap="round"
  stroke-linejoin="round"
/>
<Shade
  d="M26 58q8-20 27-20-9-9-7-18 3-8 11-4l2 5q-7-1-6 4 12 11 9 20-4 12-21 10z"
  colours="#fff #dfe8e4"
/>
<path d="M26 58q8-18 24-17 7 4 1 10-8 5-25 7" fill="#56727c" />
<path d="M57 16l16 6-15-1z" fill="#eea028" />
<path
  d="M54 16q-7-3-14 2M54 18h0"
  fill="none"
  stroke="#27353c"
  stroke-width="1.7"
  stroke-linecap="round"
  stroke-linejoin="round"
/>
<path
  d="M8 88V54M16 88q0-16 4-28M84 88q0-16-3-28M93 88V52M3 88q1-10-3-20M89 88q0-10 10-20"
  fill="none"
  stroke="#2c4a30"
  stroke-width="1.5"
/>
<path
  d="M8 58v-8M19 63l2-7M81 62l-1-7M93 57v-8"
  stroke="#6c3c24"
  stroke-width="4"
  stroke-linecap="round"
  stroke-linejoin="round"
/>
<ellipse cx="68" cy="75" rx="8" ry="2.5" fill="#3c7c44" />
<path d="M68 75l-5-5 4 1 1-4 2 4 4-1z" fill="#ffc0d8" />
<path
  d="M22 72h18M38 77h18"
  stroke="#fff"
  stroke-width="2"
  opacity=".4"
  stroke-linecap="round"
  stroke-linejoin="round"
/>
