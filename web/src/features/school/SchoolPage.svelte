<script lang="ts">
  import { onMount } from 'svelte';
  import type { Box } from '../../components/game';
  import Icon from '../../components/ui/Icon.svelte';
  import Leaflet from '../../components/ui/Leaflet.svelte';
  import { commonWords, t } from '../../i18n/messages';
  import { href } from '../../lib/router.svelte';
  import { settings } from '../../lib/settings.svelte';
  import { explain } from '../../transport/refusals';
  import type { Message, Summary } from '../../transport/types';
  import Backup from '../home/Backup.svelte';
  import { allDrills, dueDrills } from './drills';
  import GameClass from './GameClass.svelte';
  import { isProgressKept, readProgress } from './progress';
  import { study, unstudied } from './study';

  let { boxes, tables }: { boxes: Box[]; tables: Summary[] } = $props();

  const read = () => ({ progress: readProgress(), due: dueDrills().length, next: allDrills()[0] });
  let { progress, due, next } = $derived(read());
  const refresh = () => ({ progress, due, next } = read());

  let left = $state(0);
  let trouble = $state.raw<Message>();
  let isOpen = true;

  async function studyAll() {
    const waiting = unstudied(tables);
    for (const [done, table] of waiting.entries()) {
      left = waiting.length - done;
      try {
        for (const work = study(table); isOpen && !(await work.next()).done;) refresh();
      } catch (error) {
        trouble = explain(error);
      }
    }
    left = 0;
  }

  onMount(() => {
    void studyAll();
    return () => (isOpen = false);
  });

  const when = (time: string | number | Date) =>
    new Date(time).toLocaleString(settings.language, { dateStyle: 'medium', timeStyle: 'short' });
</script>

<Leaflet title={t('school')} width={920}>
  <div class="school">
    <h1>{t('school')}</h1>
    <div class="today">
      <a
        class={['button large', { primary: !due }]}
        href={href('/puzzle/today')}
        data-control="puzzle-today"
      >
        <Icon name="bulb" />{t('school-today')}
      </a>
      {#if due}
        <a class="button large primary" href={href('/drill/next')} data-control="drills">
          <Icon name="undo" />{t('school-drills', { count: due })}
        </a>
      {/if}
    </div>
    <p role="status" data-studying={left}>
      {#if left}
        {t('school-studying', { count: left })}
      {:else if !due}
        {next ? t('school-next-drill', { when: when(next.card.due) }) : t('school-no-drill')}
      {/if}
    </p>
    {#if trouble}<p role="alert">{commonWords.error(trouble)}</p>{/if}
    {#if !isProgressKept()}<p role="alert">{t('school-unkept')}</p>{/if}
    <div class="classes">
      {#each boxes as box (box.info.name)}<GameClass {box} {progress} />{/each}
    </div>
    <p class="note">{t('school-estimates')}</p>
    <Backup onrestore={refresh} />
  </div>
</Leaflet>

<style>
  .school {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-4);
    padding: var(--space-5) var(--space-4);
  }

  h1 {
    font-size: var(--text-xl);
  }

  .today {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-3);
  }

  .today a {
    flex: 1 1 240px;
  }

  .classes {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(340px, 100%), 1fr));
    gap: var(--space-4) var(--space-6);
  }
</style>
