<script lang="ts">
  import { explain } from '../api/client';
  import { openSetup } from './deals/deals';
  import { openLesson } from './learn/lesson.svelte';
  import LessonPage from './learn/LessonPage.svelte';
  import { openBook } from './learn/library';
  import RulesPage from './learn/RulesPage.svelte';
  import { begin, stir } from './rest';
  import { openReplay } from './review/replay.svelte';
  import ReviewPage from './review/ReviewPage.svelte';
  import { followLink, route } from './router.svelte';
  import { settings } from './settings.svelte';
  import Setup from './setup/Setup.svelte';
  import { readShelf } from './shelf/shelf';
  import Shelf from './shelf/Shelf.svelte';
  import { remember } from './storage';
  import { openTable } from './table/table.svelte';
  import TablePage from './table/TablePage.svelte';
  import Adrift from './ui/Adrift.svelte';
  import Waiting from './ui/Waiting.svelte';

  const [, page, name] = $derived(
    route.path.match(/^\/(new|daily|deal|t|review|learn|rules)\/([\w-]+)\/?$/) ?? [],
  );

  $effect(() => {
    document.documentElement.lang = settings.language;
    document.documentElement.dataset.theme = settings.theme;
    remember('settings', settings);
  });
</script>

<svelte:window
  onpopstate={() => (route.path = location.pathname)}
  onclick={followLink}
  onpointerdown={stir}
  onkeydown={stir}
  onanimationstart={begin}
/>

{#key route.path}
  <svelte:boundary>
    {#if route.path === '/'}
      {#await readShelf()}
        <Waiting />
      {:then shelf}
        <Shelf {...shelf} />
      {:catch error}
        <Adrift trouble={explain(error)} />
      {/await}
    {:else if page === 'new' || page === 'daily' || page === 'deal'}
      {#await openSetup(page, name)}
        <Waiting />
      {:then setup}
        <Setup {...setup} />
      {:catch error}
        <Adrift trouble={explain(error)} />
      {/await}
    {:else if page === 't'}
      {#await openTable(name)}
        <Waiting />
      {:then table}
        <TablePage {table} />
      {:catch error}
        <Adrift trouble={explain(error)} />
      {/await}
    {:else if page === 'review'}
      {#await openReplay(name)}
        <Waiting />
      {:then replay}
        <ReviewPage {replay} />
      {:catch error}
        <Adrift trouble={explain(error)} />
      {/await}
    {:else if page === 'learn'}
      {#await openLesson(name)}
        <Waiting />
      {:then lesson}
        <LessonPage {lesson} />
      {:catch error}
        <Adrift trouble={explain(error)} />
      {/await}
    {:else if page === 'rules'}
      {#await openBook(name)}
        <Waiting />
      {:then book}
        <RulesPage {book} />
      {:catch error}
        <Adrift trouble={explain(error)} />
      {/await}
    {:else}
      <Adrift trouble={{ code: 'no_such_page', args: {} }} />
    {/if}

    {#snippet failed(error)}
      <Adrift trouble={explain(error)} />
    {/snippet}
  </svelte:boundary>
{/key}
