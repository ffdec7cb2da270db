<!-- The odds beside each place. -->
<script lang="ts">
  import type { RiskMap } from '../../transport/types';
  import type { LiveTable } from '../table/table.svelte';
  import { odds } from '../../i18n/figures';
  import type { RiskMark } from './marks';

  let { table, risks, marks }: { table: LiveTable; risks: RiskMap; marks: RiskMark[] } = $props();
</script>

{#each marks as { place, spot, box, told, fits } (place)}
  <div class={{ dots: !fits }} style:left="{box.x}px" style:top="{box.y}px" data-risk={place}>
    {#each told as { kind, chance } (kind)}
      {const figure = $derived(odds(chance, risks.exact))}
      <span
        class={['risk-badge', { grave: kind === risks.kinds[0] }]}
        role="img"
        aria-label="{spot.label} {table.t(`risk-${kind}`)} {figure}"
      >
        {fits ? figure : ''}
      </span>
    {/each}
  </div>
{/each}

<style>
  div {
    position: absolute;
    display: flex;
    flex-direction: column-reverse;
    gap: 1px;
    align-items: center;
    translate: -50% -50%;
    scale: var(--shrink);
  }

  .dots span {
    min-width: 0;
    height: 0.6em;
    padding: 0 0.3em;
  }

  .dots span::before {
    content: none;
  }
</style>
