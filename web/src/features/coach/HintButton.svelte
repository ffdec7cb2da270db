<script lang="ts">
  import type { LiveTable } from '../table/table.svelte';
  import Icon from '../../components/ui/Icon.svelte';

  let { table }: { table: LiveTable } = $props();

  const { t, coach, compact } = $derived(table);
</script>

{#if coach.available}
  <button
    class={['button', { round: compact }]}
    aria-pressed={coach.open}
    title={t('coach')}
    data-control="coach"
    onclick={() => coach.toggle()}
  >
    <Icon name="bulb" /><span class={{ unseen: compact }}>{t('coach-hint')}</span>
  </button>
{/if}

<style>
  .button:not(.round) {
    gap: 6px;
    padding: 0 var(--space-3);
    font-size: var(--text-s);
  }
</style>
