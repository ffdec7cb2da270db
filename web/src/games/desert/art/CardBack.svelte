<script lang="ts">
  import Cog from './parts/Cog.svelte';
  import Frame from '../../../art/Frame.svelte';
  import Rays from '../../../art/Rays.svelte';
  import Sky from '../../../art/Sky.svelte';
  import Twister from './parts/Twister.svelte';

  let { deck }: { deck: string } = $props();
</script>

<Frame width={70} bleed>
  <Sky width={70} height={100} colours={deck === 'storm' ? '#a8482c #48202c' : '#24848c #103848'} />
  <Rays x={35} y={50} count={18} opacity={0.08} />
  <rect x="4" y="4" width="62" height="92" rx="4" fill="none" stroke="#ffd884" stroke-width="1.3" />
  {#if deck === 'storm'}<Twister x={35} y={76} size={0.85} />{:else}<Cog
      x={35}
      y={50}
      size={1.1}
    />{/if}
</Frame>
