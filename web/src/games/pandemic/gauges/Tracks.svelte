<!-- The outbreaks so far, and the infection rate. -->
<script lang="ts">
  import Explained from '../../../components/Explained.svelte';
  import Meter from '../../../components/Meter.svelte';
  import Sign from '../art/Sign.svelte';
  import type { Pandemic } from '../scene';

  const { table }: { table: Pandemic } = $props();

  const { scene, folded, t } = $derived(table);
  const track = $derived(table.components.infection_track);
  const fatal = $derived(scene.rules.outbreaks);
  const outbreaks = $derived(t('outbreaks-about', { count: scene.outbreaks, last: fatal }));
  const rate = $derived(t('rate-about', { rate: scene.infection_rate }));
</script>

<Explained {table} text={outbreaks}>
  {#if folded}
    <p><Sign name="burst" />{scene.outbreaks}/{fatal}</p>
  {:else}
    <h2 class="caption">{t('outbreaks')}</h2>
    <div style:--meter="#a8481c">
      <Meter
        label={t('outbreaks')}
        ticks={[...Array(fatal).keys()]}
        level={scene.outbreaks + 1}
        reading={outbreaks}
        slim
      >
        {#snippet last()}<Sign name="burst" />{/snippet}
      </Meter>
    </div>
  {/if}
</Explained>

<Explained {table} text={rate}>
  {#if folded}
    <p>{t('rate-short', { rate: scene.infection_rate })}</p>
  {:else}
    <h2 class="caption">{t('rate')}</h2>
    <ol aria-hidden="true">
      {#each track as cards, index (index)}
        <li class={{ now: index === Math.min(scene.epidemics, track.length - 1) }}>{cards}</li>
      {/each}
    </ol>
  {/if}
</Explained>

<style>
  h2 {
    margin-bottom: 6px;
  }

  p {
    display: flex;
    gap: 3px;
    align-items: center;
    justify-content: center;
    height: 30px;
    border-radius: var(--radius-s);
    background: var(--paper-sunk);
    font-size: var(--text-xs);
    font-weight: 800;
    white-space: nowrap;
  }

  ol {
    display: flex;
    justify-content: space-between;
  }

  li {
    width: 30px;
    border-radius: 12px;
    background: var(--paper-sunk);
    color: var(--ink-soft);
    font: 800 var(--text-s) / 24px var(--font-text);
    text-align: center;
  }

  .now {
    background: #643c9c;
    box-shadow: 0 0 0 2px #c9a8ff;
    color: #fff;
  }
</style>
