<script lang="ts">
  import { explain } from '../transport/refusals';
  import { openPage } from './pages';
  import { stir } from '../lib/idle-animations';
  import { followHistory, followLink, route } from '../lib/router.svelte';
  import { settings } from '../lib/settings.svelte';
  import { remember } from '../lib/storage';
  import Adrift from '../components/ui/Adrift.svelte';
  import Waiting from '../components/ui/Waiting.svelte';
  import { IS_SITE } from '../lib/router.svelte';
  import { watchTurns } from '../features/home/turns';

  $effect(() => {
    document.documentElement.lang = settings.language;
    document.documentElement.dataset.theme = settings.theme;
    remember('settings', settings);
  });

  $effect(() => (IS_SITE ? undefined : watchTurns()));
</script>

<svelte:window
  onpopstate={followHistory}
  onhashchange={() => route.links++}
  onclick={followLink}
  onpointerdown={stir}
  onkeydown={stir}
  onanimationstart={stir}
/>

{#key `${route.links} ${route.path}`}
  <svelte:boundary>
    {#await openPage(route.path)}
      <Waiting />
    {:then { Page, props }}
      <Page {...props} />
    {:catch error}
      <Adrift trouble={explain(error)} />
    {/await}

    {#snippet failed(error)}
      <Adrift trouble={explain(error)} />
    {/snippet}
  </svelte:boundary>
{/key}
