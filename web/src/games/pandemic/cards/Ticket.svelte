<!-- A card lying low and wide, so that four full hands fit under the map. -->
<script lang="ts">
  import CardArt from '../art/CardArt.svelte';
  import Sign from '../art/Sign.svelte';
  import { cityOf, type Pandemic } from '../scene';

  const { table, card, infection }: { table: Pandemic; card: string; infection?: boolean } =
    $props();
</script>

<span class="ticket" aria-hidden="true">
  <CardArt {card} {infection} colour={cityOf(table.components, card)?.colour} ticket />
  <span class="name long">{table.t(`card-${card}`)}</span>
  <span class="name short">{table.t(`card-${card}.short`)}</span>
  {#if card === table.scene.stored}
    <span class="kept"><Sign name="contingency_planner" /></span>
  {/if}
</span>

<style>
  .ticket {
    position: relative;
    display: grid;
    grid-template: 100% / 100%;
    height: var(--target);
    overflow: hidden;
    border-radius: 7px;
    container-type: size;
  }

  .name {
    position: absolute;
    inset: auto 0 0;
    display: grid;
    justify-content: center;
    background: #fff8e8;
    color: #2b2416;
    font: 800 clamp(9px, 18cqw, 12px) / 16px var(--font-text);
    letter-spacing: -0.02em;
    white-space: nowrap;
  }

  .long {
    display: none;
  }

  .kept {
    position: absolute;
    inset: -1px auto auto 1px;
    color: #fff;
  }

  @container (width > 122px) {
    .long {
      display: grid;
    }

    .short {
      display: none;
    }
  }
</style>
