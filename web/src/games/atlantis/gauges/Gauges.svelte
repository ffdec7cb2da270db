<script lang="ts">
  import Gauge from '../../../components/Gauge.svelte';
  import Explained from '../../../components/Explained.svelte';
  import Spinner from '../art/Spinner.svelte';
  import TerrainArt from '../art/TerrainArt.svelte';
  import type { Atlantis } from '../scene';
  import Hidden from './Hidden.svelte';
  import Steps from './Steps.svelte';

  const { table }: { table: Atlantis } = $props();

  const { t, scene, components } = $derived(table);
  // The needle stays where it last stopped.
  const result = $derived(table.log.findLast(({ code }) => code === 'spun')?.args.result);
</script>

{#if table.folded}
  <div class="panel strip"><Steps {table} /><Hidden {table} /></div>
{:else}
  <div class="panel">
    <Gauge title={t('steps')}>
      <Steps {table} />
    </Gauge>
    <Gauge title={t('land-left')}>
      <div class="terrains">
        {#each components.terrains as terrain (terrain)}
          {const count = $derived(scene.symbols_left[terrain])}
          <Explained
            {table}
            text="{t('land-count', { terrain, count })} {t(`terrain-${terrain}.about`)}"
          >
            <div class={['terrain', { next: terrain === scene.sinks_next }]}>
              <TerrainArt {terrain} /><b>{count}</b>
            </div>
          </Explained>
        {/each}
      </div>
      <p class="note">
        {scene.sinks_next
          ? t('hidden-under', { terrain: scene.sinks_next })
          : t('stalemate-in', { turns: scene.turns_to_stalemate ?? 0 })}
      </p>
      <Hidden {table} />
    </Gauge>
    <Gauge>
      <div class="spinner">
        <Explained {table} text={t('step-spin.about')}>
          <Spinner sectors={scene.spinner} result={result?.toString()} />
        </Explained>
        <div>
          <h2 class="caption">{t('spinner')}</h2>
          <p class="note">{t('spinner.about')}</p>
        </div>
      </div>
    </Gauge>
  </div>
{/if}

<style>
  .strip {
    display: grid;
    gap: 6px;
    padding: 6px 10px 9px;
  }

  .terrains {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: var(--space-2);
  }

  .terrain {
    display: grid;
    grid-template: 44px / 34px auto;
    gap: 6px;
    align-items: center;
    justify-content: center;
    padding-bottom: 3px;
    border-radius: var(--radius-s);
    font-size: var(--text-l);
  }

  .next {
    background: var(--paper-sunk);
    box-shadow: inset 0 0 0 2px var(--accent);
  }

  .spinner {
    display: grid;
    gap: var(--space-2);
    grid-template-columns: 136px 1fr;
    align-items: center;
  }
</style>
