<script lang="ts">
  import { fileHref, IS_SITE } from '../../lib/router.svelte';
  import type { Box } from '../../components/game';
  import Leaflet from '../../components/ui/Leaflet.svelte';
  import { t } from '../../i18n/messages';

  let { boxes }: { boxes: Box[] } = $props();

  // Only a game that draws on others' data has it.
  const SOURCES = 'sources';
</script>

{#snippet part(title: string, text: string)}
  <h2>{title}</h2>
  <p>{text}</p>
{/snippet}

<Leaflet title={t('credits')} width={720}>
  <article>
    <h1>{t('credits')}</h1>
    <p><strong>{t('unofficial')}</strong></p>
    {@render part(t('credits-games'), t('credits-games.text'))}
    <ul>
      {#each boxes as { info, words } (info.name)}
        <li>{t('credits-designer', { title: words.t('title'), designer: info.designer })}</li>
      {/each}
    </ul>
    {#each boxes.filter(({ words }) => words.has(SOURCES)) as { info, words } (info.name)}
      {@render part(words.t(SOURCES), words.t(`${SOURCES}.text`))}
    {/each}
    {@render part(t('credits-fonts'), t('credits-fonts.text'))}
    {@render part(t('credits-art'), t('credits-art.text'))}
    {@render part(t('credits-code'), t('credits-code.text'))}
    {#if IS_SITE}
      {@render part(t('credits-python'), t('credits-python.text'))}
      <p>
        <a href={fileHref('python-licenses.txt')} target="_blank">{t('credits-python.licences')}</a>
      </p>
    {/if}
    <div>
      <a class="button" href={fileHref('licenses.txt')} target="_blank" data-control="licences">
        {t('credits-licences')}
      </a>
      <!-- Fluent's package names its licence, but doesn't hold the text. -->
      <a class="button" href={fileHref('apache-2.0.txt')} target="_blank">
        {t('credits-licences.apache')}
      </a>
    </div>
  </article>
</Leaflet>

<style>
  article {
    display: grid;
    gap: var(--space-2);
    padding: clamp(16px, 4vw, 40px);
    overflow-wrap: anywhere;
  }

  h2 {
    margin-top: var(--space-3);
    font-size: var(--text-l);
  }

  ul {
    padding-left: 1.1em;
    list-style: disc;
  }

  div {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }
</style>
