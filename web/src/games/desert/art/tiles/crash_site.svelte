<svelte:options namespace="svg" />

<script lang="ts">
  import Dune from '../parts/Dune.svelte';
  import Place from '../../../../art/Place.svelte';
  import Shade from '../../../../art/Shade.svelte';
  import Sky from '../../../../art/Sky.svelte';
</script>

<Sky colours="#e88c5c #ffdca0" height={55} />
<path
  d="M48 44q-10-8-2-15-4-11 7-13 2-11 15-9 12-6 18 4-2 10-14 10-2 9-12 9 2 10-12 14"
  fill="#5c4444"
  opacity=".55"
/>
<Dune x={76} y={58} size={1.1} />
<Shade d="M0 56q40-6 100 6v38H0z" colours="#f0b060 #d08438" />
<Place x={46} y={58} turn={-24}>
  <path d="M10-8 42-5l5-11h5l-2 17L12 7z" fill="#4c7c8c" />
  <Shade d="M-28 4q0-18 22-18 22 0 24 14 0 14-22 14-24 0-24-10" colours="#7cb4bc #2c5468" />
  <path d="M-25 0q2-10 15-11V0zM-5-10h10v9H-5z" fill="#e0f8fc" />
  <path
    d="M-17-10l2 5-4 2 3 3M-3-14v-7M-30-17l27-4 18-2 9 8"
    fill="none"
    stroke="#2c2c38"
    stroke-width="2"
    stroke-linecap="round"
    stroke-linejoin="round"
  />
</Place>
<Dune x={20} y={88} size={1} light="#eeac58" dark="#d08438" />
