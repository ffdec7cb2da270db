<script lang="ts">
  import Reading from '../../../components/Reading.svelte';
  import Icon from '../../../components/ui/Icon.svelte';
  import TerrainArt from '../art/TerrainArt.svelte';
  import type { Atlantis } from '../scene';
  import Steps from './Steps.svelte';

  const { table }: { table: Atlantis } = $props();

  const { t, scene, components } = $derived(table);
  const counts = $derived(
    components.terrains.map((terrain) => ({ terrain, count: scene.symbols_left[terrain] })),
  );
  const turns = $derived(scene.turns_to_stalemate ?? 0);
</script>

<div class="steps"><Steps {table} /></div>
{#if scene.sinks_next}
  <Reading
    {table}
    label={t('land-left')}
    about={counts.map((left) => t('land-count', left)).join(' ')}
    value={counts.reduce((sum, { count }) => sum + count, 0)}
  >
    <span><TerrainArt terrain={scene.sinks_next} /></span>
  </Reading>
{:else}
  <Reading {table} label={t('strip-turns')} about={t('stalemate-in', { turns })} value={turns}>
    <Icon name="clock" size={15} />
  </Reading>
{/if}

<style>
  .steps {
    flex: 2.5 1 0;
    --step-gap: 3px;
    --step-size: var(--text-xs);
  }

  span {
    display: grid;
    grid-template: 20px / 18px;
  }
</style>
