<script lang="ts">
  import { explain } from '../api/client';
  import { openPage } from './pages';
  import { begin, stir } from './rest';
  import { followLink, route } from './router.svelte';
  import { settings } from './settings.svelte';
  import { remember } from './storage';
  import Adrift from './ui/Adrift.svelte';
  import Waiting from './ui/Waiting.svelte';

  $effect(() => {
    document.documentElement.lang = settings.language;
    document.documentElement.dataset.theme = settings.theme;
    remember('settings', settings);
  });
</script>

<svelte:window
  onpopstate={() => (route.path = location.pathname)}
  onhashchange={() => route.links++}
  onclick={followLink}
  onpointerdown={stir}
  onkeydown={stir}
  onanimationstart={begin}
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
