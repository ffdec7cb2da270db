<script lang="ts">
  import Explained from '../../../pieces/Explained.svelte';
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
    <section>
      <h2 class="caption">{t('steps')}</h2>
      <Steps {table} />
    </section>
    <section>
      <h2 class="caption">{t('land-left')}</h2>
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
      <p>
        {scene.sinks_next
          ? t('hidden-under', { terrain: scene.sinks_next })
          : t('stalemate-in', { turns: scene.turns_to_stalemate ?? 0 })}
      </p>
      <Hidden {table} />
    </section>
    <section class="spinner">
      <Explained {table} text={t('step-spin.about')}>
        <Spinner sectors={components.spinner} result={result?.toString()} />
      </Explained>
      <div>
        <h2 class="caption">{t('spinner')}</h2>
        <p>{t('spinner.about')}</p>
      </div>
    </section>
  </div>
{/if}

<style>
  .strip,
  section {
    display: grid;
    gap: var(--space-2);
    padding: var(--space-3);
  }

  .strip {
    gap: 6px;
    padding: 6px 10px 9px;
  }

  section + section {
    border-top: 1px solid var(--line);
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
    grid-template-columns: 136px 1fr;
    align-items: center;
  }

  p {
    color: var(--ink-soft);
    font-size: var(--text-xs);
    font-weight: 650;
    line-height: 1.25;
  }
</style>
