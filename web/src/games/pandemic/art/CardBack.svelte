<script lang="ts">
  import Frame from '../../../art/Frame.svelte';
  import Place from '../../../art/Place.svelte';
  import Rays from '../../../art/Rays.svelte';
  import Sky from '../../../art/Sky.svelte';
  import { SIGNS } from './signs';

  let { deck }: { deck: 'player' | 'infection' } = $props();
  const player = $derived(deck === 'player');
</script>

<Frame width={70} bleed>
  <Sky width={70} height={100} colours={player ? '#f08c4c #a83c4c' : '#643c9c #1c1038'} />
  <Rays x={35} y={50} opacity={0.1} />
  <g fill="none" stroke="#fff6dc" stroke-width="1.5">
    <rect x="4" y="4" width="62" height="92" rx="4" /><circle cx="35" cy="50" r="22" />
  </g>
  <Place x={35} y={50} size={1.35} turn={-30}>
    <path d={player ? SIGNS.plane : SIGNS.burst} fill="#fff6dc" />
  </Place>
</Frame>
