<script lang="ts">
  import type { GameInfo } from '../../transport/types';
  import Icon from '../../components/ui/Icon.svelte';
  import { t } from '../../i18n/messages';
  import { answers, type Filters } from './filters';

  let { games, filters = $bindable() }: { games: GameInfo[]; filters: Filters } = $props();

  const all = $derived(answers(games));
  const questions = $derived([
    { id: 'players', icon: 'people', say: (players) => t('setup-players', { players }) },
    {
      id: 'age',
      icon: 'age',
      say: (age) => t(age === all.age.at(-1) ? 'filter-years.more' : 'filter-years', { age }),
    },
    { id: 'minutes', icon: 'clock', say: (minutes) => t('box-minutes', { minutes }) },
    { id: 'kind', icon: 'heart', say: (kind) => t(`box-${kind}`) },
  ] as const satisfies { id: keyof Filters; icon: string; say(value: string | number): string }[]);
</script>

<div class="panel" role="search" aria-label={t('filter')}>
  {#each questions as { id, icon, say } (id)}
    <label>
      <span class="caption"><Icon name={icon} size={15} />{t(`filter-${id}`)}</span>
      <select
        class={['field', { set: filters[id] }]}
        name={id}
        bind:value={
          () => filters[id] ?? '', (value) => (filters = { ...filters, [id]: value || undefined })
        }
      >
        <option value="">{t('filter-any')}</option>
        {#each all[id] as value (value)}<option {value}>{say(value)}</option>{/each}
      </select>
    </label>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(140px, 1fr));
    gap: var(--space-2) var(--space-3);
    width: min(100%, 720px);
    margin-inline: auto;
    padding: 10px var(--space-3) var(--space-3);
  }

  label {
    display: grid;
    gap: var(--space-1);
  }

  span {
    display: flex;
    gap: 5px;
    align-items: center;
  }

  .set {
    border-color: var(--accent);
    box-shadow: inset 0 0 0 1.5px var(--accent);
    color: var(--accent);
  }
</style>
