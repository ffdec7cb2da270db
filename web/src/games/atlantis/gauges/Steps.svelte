<!-- The three steps of a turn, and which one is under way. -->
<script lang="ts">
  import Explained from '../../../components/Explained.svelte';
  import Pips from '../../../components/Pips.svelte';
  import type { Atlantis } from '../scene';

  const { table }: { table: Atlantis } = $props();

  const STEPS = {
    move: ['movement'],
    sink: ['sinking', 'evacuation', 'symbol'],
    spin: ['spin', 'animal'],
  };

  const { t, scene } = $derived(table);
</script>

<ol>
  {#each Object.entries(STEPS) as [step, phases], index (step)}
    {const current = $derived(phases.includes(scene.phase))}
    <li aria-current={current ? 'step' : undefined}>
      <Explained {table} text={t(`step-${step}.about`)}>
        <div class="step">
          {#if current && step === 'move'}
            <Pips
              count={scene.points}
              total={table.scene.rules.points}
              label={t('points-left', { points: scene.points })}
              colour="var(--on-accent)"
              size={10}
            />
          {:else}
            <span>{index + 1}</span>
          {/if}
          <b>{t(`step-${step}`)}</b>
        </div>
      </Explained>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: var(--step-gap, var(--space-2));
    margin: 0;
    padding: 0;
    list-style: none;
  }

  .step {
    display: grid;
    grid-template-rows: 13px auto;
    place-content: center;
    place-items: center;
    height: 40px;
    border-radius: var(--radius-s);
    background: var(--paper-sunk);
    color: var(--ink-soft);
    font-size: var(--step-size, var(--text-s));
    line-height: 1.1;
  }

  span {
    font-size: var(--text-xs);
  }

  [aria-current] .step {
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
