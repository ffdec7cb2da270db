<!-- The hint's switch, and the risks'. -->
<script lang="ts">
  import type { LiveTable } from '../table/table.svelte';
  import Icon from '../../components/ui/Icon.svelte';

  let { table }: { table: LiveTable } = $props();

  const SWITCHES = [
    { control: 'hint', flag: 'hinting', icon: 'bulb' },
    { control: 'risks', flag: 'warning', icon: 'warning' },
  ] as const;

  const { t, coach } = $derived(table);
</script>

{#each SWITCHES as { control, flag, icon } (control)}
  <button
    class="button"
    aria-pressed={coach[flag]}
    data-control={control}
    onclick={() => (coach[flag] = !coach[flag])}
  >
    <Icon name={icon} />{t(control === 'hint' ? 'coach-hint' : 'coach-risks')}
  </button>
{/each}

<style>
  .button {
    gap: 6px;
    padding: 0 var(--space-2);
    font-size: var(--text-s);
  }
</style>
