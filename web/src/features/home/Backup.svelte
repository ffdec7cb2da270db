<!-- Saves and restores all that this browser alone keeps. -->
<script lang="ts">
  import Icon from '../../components/ui/Icon.svelte';
  import { commonWords, t } from '../../i18n/messages';
  import { IS_SITE } from '../../lib/router.svelte';
  import { explain } from '../../transport/refusals';
  import type { Message } from '../../transport/types';
  import { restoreShelf, saveShelf } from './backup';

  let { onrestore }: { onrestore: () => void } = $props();

  const [SAVE, RESTORE, RESTORED] = IS_SITE
    ? ['site-save', 'site-restore', 'site-restored']
    : ['progress-save', 'progress-restore', 'progress-restored'];

  let input: HTMLInputElement;
  let restored = $state<number>();
  let trouble = $state.raw<Message>();

  async function attempt(work: () => Promise<void>) {
    [restored, trouble] = [undefined, undefined];
    await work().catch((error) => (trouble = explain(error)));
  }

  async function restore() {
    const file = input.files?.[0];
    input.value = '';
    if (!file) return;
    restored = await restoreShelf(file);
    onrestore();
  }
</script>

<div>
  <button class="button" data-control="save-shelf" onclick={() => attempt(saveShelf)}>
    <Icon name="download" />{t(SAVE)}
  </button>
  <button class="button" data-control="restore-shelf" onclick={() => input.click()}>
    <Icon name="folder" />{t(RESTORE)}
  </button>
</div>
<input type="file" hidden bind:this={input} onchange={() => attempt(restore)} />
{#if restored !== undefined}<p role="status">{t(RESTORED, { count: restored })}</p>{/if}
{#if trouble}<p role="alert">{commonWords.error(trouble)}</p>{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    justify-content: center;
  }

  p {
    text-align: center;
  }

  [role='alert'] {
    color: var(--danger);
    font-weight: 700;
  }
</style>
