<!-- The house rules of a table, if it has any. -->
<script lang="ts">
  import type { GameInfo } from '../transport/types';
  import type { Numbers } from './house';
  import { Words } from '../i18n/messages';
  import { rangesOf } from './house';
  import { t } from '../i18n/messages';

  const { words, info, house }: { words: Words; info: GameInfo; house?: Numbers } = $props();

  const said = (rule: string, number: number) =>
    rangesOf(info)[rule].max === 1 ? t(number ? 'house.in' : 'house.out') : String(number);
</script>

{#if house}
  <section data-house>
    <h3 class="caption">{t('house')}</h3>
    <dl>
      {#each Object.entries(house) as [rule, number] (rule)}
        <div>
          <dt>{words.t(`house-${rule}`)}</dt>
          <dd>{said(rule, number)}</dd>
        </div>
      {/each}
    </dl>
  </section>
{/if}

<style>
  section {
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius-m);
    background: var(--paper-sunk);
  }

  div {
    display: flex;
    gap: var(--space-3);
    justify-content: space-between;
  }

  dd {
    font-weight: 800;
  }
</style>
