<!-- Opens the rules over the table. -->
<script lang="ts">
  import { explain } from '../../transport/refusals';
  import Dialog from '../../components/ui/Dialog.svelte';
  import Icon from '../../components/ui/Icon.svelte';
  import { commonWords, t } from '../../i18n/messages';
  import { openBook, teaches } from './library';
  import Rulebook from './Rulebook.svelte';
  import type { Scene } from '../../components/game';

  let { game, scene }: { game: string; scene: Scene } = $props();

  let open = $state(false);
</script>

{#if teaches(game)}
  <button class="button" data-control="rules" onclick={() => (open = true)}>
    <Icon name="book" />{t('rules.all')}
  </button>
{/if}

{#if open}
  <Dialog label={t('rules')} width={1040} onclose={() => (open = false)}>
    <div class="corner">
      <button
        class="button round"
        aria-label={t('button-close')}
        data-control="close-rules"
        onclick={() => (open = false)}
      >
        <Icon name="close" />
      </button>
    </div>
    {#await openBook(game)}
      <p role="status">{t('loading')}</p>
    {:then book}
      <Rulebook {book} {scene} />
    {:catch error}
      <p role="alert">{commonWords.error(explain(error))}</p>
    {/await}
  </Dialog>
{/if}

<style>
  .corner {
    position: sticky;
    top: 0;
    z-index: 1;
    height: 0;
    text-align: right;
  }

  .corner button {
    margin: var(--space-2);
  }

  p {
    padding: var(--space-6);
    text-align: center;
  }
</style>
