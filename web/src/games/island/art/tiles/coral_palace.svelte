<svelte:options namespace="svg" />

<script lang="ts">
  import Coral from '../parts/Coral.svelte';
  import Glow from '../../../../art/Glow.svelte';
  import Ground from '../../../../art/Ground.svelte';
  import Shade from '../../../../art/Shade.svelte';
  import Sky from '../../../../art/Sky.svelte';
</script>

<Sky colours="#22b8c4 #a8f0e0 #fff6dc" />
<Glow x={50} y={30} r={36} colour="#fff" opacity={0.6} />
<Ground colours="#ffe6b8 #e0a070" />
{#each [26, 74] as x (x)}
  <Shade d="M{x - 7} 74l1-36h12l1 36z" colours="#ffe0d4 #f08c8c" across />
  <Shade d="M{x - 8} 39q-2-9 8-20 10 11 8 20z" colours="#ff8f7a #d93a66" />
  <path d="M{x - 2} 52v-6q2-4 4 0v6z" fill="#9c2c5c" />
  <circle cx={x} cy="18" r="2" fill="#fff" />
{/each}
<Shade d="M32 74V42h36v32z" colours="#fff0e4 #f7a8a0" across />
<Shade d="M39 43L29 27q0-8 7-8 1-8 9-6 5-6 10 0 8-2 9 6 7 0 7 8L61 43z" colours="#ff9f88 #dd3f6a" />
<path d="M44 42l-8-22M48 42l-3-28M52 42l3-28M56 42l8-22" stroke="#ffd8c8" stroke-width="1.2" />
<circle cx="50" cy="41" r="5" fill="#fff" />
<path d="M42 74V60q8-15 16 0v14z" fill="#8c2858" />
<Coral x={8} y={73} size={0.85} colour="#b464c8" />
<Coral x={93} y={73} size={0.9} colour="#ff9440" />
<Coral x={17} y={82} size={0.8} colour="#e8385c" />
<Coral x={83} y={82} size={0.8} colour="#e8385c" />
<g fill="none" stroke="#fff" opacity=".8">
  <circle cx="10" cy="32" r="2.5" />
  <circle cx="14" cy="14" r="1.6" />
  <circle cx="89" cy="22" r="3" />
</g>
