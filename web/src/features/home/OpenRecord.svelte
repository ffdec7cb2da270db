<script lang="ts">
  import { explain } from '../../transport/refusals';
  import { keep } from '../multiplayer/tokens';
  import { go } from '../../lib/router.svelte';
  import Dialog from '../../components/ui/Dialog.svelte';
  import Icon from '../../components/ui/Icon.svelte';
  import { t } from '../../i18n/messages';
  import { faultIn, openRecord, type Fault } from './open-record';

  let input: HTMLInputElement;
  let fault = $state.raw<Fault & { file: string }>();

  async function onchange() {
    const file = input.files?.[0];
    if (!file) return;
    // Or the same file, once mended, would not count as a change.
    input.value = '';
    try {
      const key = await openRecord(file);
      keep(key);
      go(`/t/${key.id}`);
    } catch (error) {
      fault = { file: file.name, ...(await faultIn(file, explain(error))) };
    }
  }
</script>

<button class="button" data-control="open-record" onclick={() => input.click()}>
  <Icon name="folder" />{t('record-open')}
</button>
<input type="file" hidden bind:this={input} {onchange} />

{#if fault}
  <Dialog label={t('record-refused')} width={480} onclose={() => (fault = undefined)}>
    <div>
      <h2>{t('record-refused')}</h2>
      <small>{fault.file}</small>
      <p role="alert">{fault.say()}</p>
      {#if fault.quote}<code>{fault.quote}</code>{/if}
      <button class="button" onclick={() => (fault = undefined)}>{t('button-close')}</button>
    </div>
  </Dialog>
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
    padding: var(--space-5);
    overflow-wrap: anywhere;
    text-align: left;
  }

  small {
    color: var(--ink-soft);
  }

  p {
    color: var(--danger);
    font-weight: 700;
  }

  code {
    padding: var(--space-2) var(--space-3);
    overflow: hidden;
    border-radius: var(--radius-s);
    background: var(--paper-sunk);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
