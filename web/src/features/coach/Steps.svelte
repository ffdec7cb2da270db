<!-- A plan in words, numbered as on the board. -->
<script lang="ts">
  import type { PlannedMove } from '../../transport/types';
  import type { LiveTable } from '../table/table.svelte';
  import { stepSentence } from './steps';

  interface Props {
    table: LiveTable;
    steps: PlannedMove[];
    done?: number;
    /** Without badges, for a plan that isn't the one drawn. */
    plain?: boolean;
  }

  let { table, steps, done = 0, plain = false }: Props = $props();
</script>

<ol>
  {#each steps as step, index (index)}
    <li class={{ done: index < done }} data-planned={step.text}>
      <b class={{ 'step-badge': !plain }}>{index + 1}</b>{stepSentence(table, step)}
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    gap: 3px;
  }

  li {
    display: grid;
    grid-template-columns: 24px minmax(0, 1fr);
    gap: 6px;
    align-items: baseline;
    overflow-wrap: anywhere;
  }

  b {
    justify-self: center;
    font-size: var(--text-xs);
  }

  .done {
    color: var(--ink-soft);
    text-decoration: line-through;
  }
</style>
