<!-- The winners on their coral island, the others behind them, and Atlantis going down. -->
<script lang="ts">
  import Birds from '../../art/Birds.svelte';
  import Cloud from '../../art/Cloud.svelte';
  import Frame from '../../art/Frame.svelte';
  import Glow from '../../art/Glow.svelte';
  import Place from '../../art/Place.svelte';
  import Rays from '../../art/Rays.svelte';
  import Shade from '../../art/Shade.svelte';
  import Sky from '../../art/Sky.svelte';
  import Swell from '../../art/Swell.svelte';
  import Wave from '../../art/Wave.svelte';
  import City from './art/City.svelte';
  import Islander from './art/Islander.svelte';
  import Reef from './art/Reef.svelte';
  import Sign from './art/Sign.svelte';
  import { winnersOf, type Atlantis } from './scene';

  const { table }: { table: Atlantis } = $props();

  const SKIES: Partial<Record<string, string>> = {
    hurricane: '#1c2444 #4c5478 #a8b0b4',
    stalemate: '#141c54 #5c4c98 #f0a494',
  };

  const { outcome, scores } = $derived(table.scene);
  const winners = $derived(winnersOf(table));
  const others = $derived(table.players.filter(({ seat }) => !winners.includes(seat)));
</script>

<Frame width={400} height={200} bleed>
  <Sky width={400} height={112} colours={SKIES[outcome ?? ''] ?? '#3c8cd4 #9cdcec #ffe4ac'} />
  <Rays x={200} y={100} r={260} opacity={0.1} />
  <Glow x={200} y={96} r={110} />
  <Cloud x={330} y={52} size={2.2} opacity={0.6} />
  <Birds x={120} y={44} />
  <Place x={56} y={134} size={0.55} turn={-10}><City /></Place>
  <Shade d="M0 108h400v92H0z" colours="#48ccd8 #1468a8" />
  {#if outcome === 'hurricane'}
    <Wave x={30} y={134} size={1.1} />
    <Wave x={366} y={134} size={1.3} flip />
  {:else}
    <Place x={356} y={112} size={0.8} flip><Sign symbol="dolphin" /></Place>
  {/if}
  <Place x={200} y={134} size={1.5}><Reef /></Place>
  {#each winners as seat, index (seat)}
    <Place x={200 + 48 * (index - (winners.length - 1) / 2)} y={110} size={1.7}>
      <Islander {seat} swimming={!scores[seat]} />
      <path
        d="M-7-25l-2-9 5 4 4-6 4 6 5-4-2 9z"
        fill="#ffd25e"
        stroke="#7a4c04"
        stroke-linejoin="round"
      />
    </Place>
  {/each}
  {#each others as { seat }, index (seat)}
    <Place x={[268, 132, 292][index]} y={140} size={0.85}>
      <Islander {seat} swimming={!scores[seat]} />
    </Place>
  {/each}
  <Swell y={186} shift={20} colours="#1c84bc #0c3c7c" />
</Frame>
