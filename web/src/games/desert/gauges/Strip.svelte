<script lang="ts">
  import Glyph from '../../../art/Glyph.svelte';
  import Explained from '../../../components/Explained.svelte';
  import Reading from '../../../components/Reading.svelte';
  import PartArt from '../art/PartArt.svelte';
  import { partStatus, trackOf, type Desert } from '../scene';
  import { LOW_SAND } from './sand';
  import Team from './Team.svelte';

  const { table }: { table: Desert } = $props();

  /** Marks from the skull. */
  const CLOSE = 2;
  /** More canteens than this leave no room for the machine. */
  const FEW = 3;

  const { scene, components, t } = $derived(table);
  const fatal = $derived(trackOf(table).length + 1);
</script>

<Team {table} />
<Reading
  {table}
  label={t('strip-storm')}
  about={t('storm-about', { cards: scene.storm_level })}
  value={scene.tick}
  most={fatal}
  alarming={fatal - scene.tick <= CLOSE}
>
  <Glyph name="blast" />
</Reading>
<Reading
  {table}
  label={t('strip-sand')}
  about={t('sand-about', { count: scene.sand_left })}
  value={scene.sand_left}
  alarming={scene.sand_left <= LOW_SAND}
>
  <Glyph name="heap" />
</Reading>
{#if scene.players <= FEW}
  <Explained {table} text={components.parts.map((part) => partStatus(table, part)).join(' ')}>
    <div class="parts">
      {#each components.parts as part (part)}
        <span class={{ taken: scene.taken.includes(part) }}><PartArt {part} /></span>
      {/each}
    </div>
  </Explained>
{/if}

<style>
  .parts {
    display: grid;
    grid-template: 19px 19px / 21px 21px;
    gap: 2px;
    margin-left: 3px;
  }

  span {
    display: grid;
    grid-template: 100% / 100%;
    border-radius: 6px;
    background: var(--paper-sunk);
  }

  span:not(.taken) > :global(svg) {
    filter: grayscale(0.6) opacity(0.55);
  }

  .taken {
    background: #fff;
    box-shadow: inset 0 0 0 1.5px #1a7048;
  }
</style>
