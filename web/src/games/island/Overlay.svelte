<!-- Over the board: each card as it is turned, and a captured treasure. -->
<script lang="ts">
  import Reveal from '../../components/Reveal.svelte';
  import Spotlight from '../../components/Spotlight.svelte';
  import CardBack from './art/CardBack.svelte';
  import TreasureArt from './art/TreasureArt.svelte';
  import FloodCard from './FloodCard.svelte';
  import type { Island } from './scene';
  import TreasureCard from './TreasureCard.svelte';

  const { table }: { table: Island } = $props();

  const frame = $derived(table.frame);
</script>

{#key frame}
  {#if frame?.code === 'card_drawn'}
    {const card = $derived(frame.args.card as string)}
    <Spotlight>
      <Reveal caption={table.t(`card-${card}.effect`)} alarming={card === 'waters_rise'}>
        {#snippet back()}<CardBack deck="treasure" />{/snippet}
        <TreasureCard {table} {card} />
      </Reveal>
    </Spotlight>
  {:else if frame?.code === 'flooded' || frame?.code === 'sank'}
    <!-- In a corner, for the eye should be on the tile. -->
    <div class={['corner', { compact: table.compact }]}>
      <Reveal caption={table.t(`reveal-${frame.code}`)} alarming={frame.code === 'sank'}>
        {#snippet back()}<CardBack deck="flood" />{/snippet}
        <FloodCard {table} tile={frame.args.tile as string} />
      </Reveal>
    </div>
  {:else if frame?.code === 'captured'}
    <div class="trophy raised" aria-hidden="true">
      <TreasureArt treasure={frame.args.treasure as string} />
    </div>
  {:else if frame?.code === 'waters_rose'}
    <div class="surge"></div>
  {/if}
{/key}

<style>
  .corner {
    position: absolute;
    inset: var(--space-2) var(--space-4) auto auto;
    --card-width: 118px;
  }

  .corner.compact {
    --card-width: 72px;
  }

  .trophy {
    position: relative;
    width: calc(1.5 * var(--card-width));
    aspect-ratio: 1;
    isolation: isolate;
  }

  .trophy::before {
    position: absolute;
    inset: -55%;
    z-index: -1;
    animation: shine 12s linear var(--endless);
    background:
      radial-gradient(closest-side, #fffbe6 25%, transparent 70%),
      repeating-conic-gradient(#ffe28a 0 10deg, #ffe28a55 0 20deg);
    content: '';
    mask: radial-gradient(closest-side, #000 45%, transparent);
  }

  .surge {
    position: absolute;
    inset: 0;
    animation: surge calc(3 * var(--beat)) ease-in-out;
    background: radial-gradient(closest-side, #0b4a8c99 45%, #2287c9cc 78%, #fff 88%, transparent);
    opacity: 0;
  }

  @keyframes shine {
    to {
      rotate: 1turn;
    }
  }

  @keyframes surge {
    from {
      scale: 0.2;
    }

    45% {
      opacity: 1;
    }

    to {
      scale: 1.4;
    }
  }
</style>
