<!-- Over the board: each card as it is turned, the machine gaining a part, the sun's glare. -->
<script lang="ts">
  import Card from './Card.svelte';
  import CardBack from './art/CardBack.svelte';
  import MachineArt from './art/MachineArt.svelte';
  import Reveal from '../../components/Reveal.svelte';
  import Spotlight from '../../components/Spotlight.svelte';
  import type { Desert } from './scene';

  const { table }: { table: Desert } = $props();

  const frame = $derived(table.frame);
  const code = $derived(frame?.code ?? '');
</script>

{#key frame}
  {#if frame && (code === 'storm_drawn' || code === 'equipment_found')}
    {const card = $derived(frame.args.card as string)}
    {const storm = $derived(code === 'storm_drawn')}
    <Spotlight>
      <Reveal caption={table.t(`card-${card}.effect`)} alarming={storm && !card.startsWith('wind')}>
        {#snippet back()}<CardBack deck={storm ? 'storm' : 'equipment'} />{/snippet}
        <Card {table} {card} />
      </Reveal>
    </Spotlight>
  {:else if code === 'part_taken'}
    <div class="hangar">
      <MachineArt parts={table.scene.taken} fitting={frame?.args.part as string} />
    </div>
  {/if}
{/key}
<div class={['glare', { on: ['drank', 'sheltered', 'shielded', 'ran_dry'].includes(code) }]}></div>

<style>
  .hangar,
  .glare {
    position: absolute;
    inset: 0;
  }

  .hangar {
    display: grid;
    place-content: center;
    grid-template: 50% / 70%;
    background: radial-gradient(closest-side, #fff6dc 55%, transparent);
  }

  .glare {
    background: radial-gradient(closest-side, #fffbe0cc, #ffc04080 60%, transparent);
    opacity: 0;
    transition: opacity var(--beat);
  }

  .on {
    opacity: 1;
  }
</style>
