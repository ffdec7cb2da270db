<svelte:options namespace="svg" />

<script lang="ts">
  import Glow from '../../../../art/Glow.svelte';
  import Place from '../../../../art/Place.svelte';
  import Shade from '../../../../art/Shade.svelte';
  import Sky from '../../../../art/Sky.svelte';
</script>

<Sky colours="#58bcd0 #fdeab0 #ffd488" />
<Glow x={18} y={18} r={22} />
<circle cx="18" cy="18" r="8" fill="#fffdf0" />
<path d="M0 52q18-4 28-12 22 14 44 10l16-10 12 6v40H0z" fill="#f5c06c" />
<path d="M28 40q-2 12 16 22l28-12q-22 4-44-10M88 40q-4 10 12 18V46z" fill="#d98f4c" />
<Place x={55} y={43} turn={14}>
  <path
    d="M-13-26h26C13-8 3-6 2 0c1 6 11 8 11 26h-26C-13 8-3 6-2 0c-1-6-11-8-11-26"
    fill="#e8fbff"
    opacity=".85"
  />
  <path d="M-10-15h20Q7-7 .7-2v14L12 24h-24L-.7 12V-2Q-7-7-10-15" fill="#e88f24" />
  <path d="M-16-26v54M16-26v54" stroke="#7c4426" stroke-width="2.6" />
  <path
    d="M-18-28h36M-18 27h36"
    stroke="#64341e"
    stroke-width="5"
    stroke-linecap="round"
    stroke-linejoin="round"
  />
</Place>
<Shade d="M0 70q16-3 28-11 30 14 72 7v34H0z" colours="#ffd884 #dc903c" />
<path d="M28 59q4 16-12 26L0 92V70q16-3 28-11" fill="#c97a3c" />
<path
  d="M48 74q8 3 16 1M68 78q10 2 20-2M40 80q8 3 16 2"
  fill="none"
  stroke="#c97a3c"
  stroke-linecap="round"
  stroke-linejoin="round"
/>
