<!-- A link to scan, copy or share. -->
<script lang="ts">
  import { IS_SITE } from '../../lib/router.svelte';
  import Icon from '../../components/ui/Icon.svelte';
  import { t } from '../../i18n/messages';
  import { isLocal } from './links';
  import QrCode from './QrCode.svelte';

  let { link, title, hint }: { link: string; title: string; hint: string } = $props();

  // In characters. A denser QR code is hard to scan.
  const LONGEST_CODE = 700;

  let field: HTMLInputElement;
  let copied = $state(false);
  const local = $derived(isLocal(link));

  async function copy() {
    field.select();
    // Plain http has no clipboard API, and the user may refuse it.
    try {
      await navigator.clipboard.writeText(link);
      copied = true;
    } catch {
      copied = document.execCommand('copy');
    }
  }

  // Closing the system's sheet rejects.
  const share = () => navigator.share?.({ url: link }).catch(() => {});
</script>

<div class="invitation">
  {#if !local && link.length < LONGEST_CODE}<QrCode text={link} label={t('link-qr')} />{/if}
  <div class="words">
    <h3>{title}</h3>
    <p>{hint}</p>
    <input
      class="field"
      readonly
      value={link}
      aria-label={title}
      data-link
      bind:this={field}
      onfocus={() => field.select()}
    />
    <div class="ways">
      <button class="button" aria-live="polite" data-control="copy" onclick={copy}>
        <Icon name={copied ? 'tick' : 'link'} />{t(copied ? 'link-copied' : 'link-copy')}
      </button>
      {#if 'share' in navigator && !local}
        <button class="button" onclick={share}>{t('link-share')}</button>
      {/if}
    </div>
    {#if local && !IS_SITE}
      <p data-local>{t('link-local')} <code>make play ARGS="--host 0.0.0.0"</code></p>
    {/if}
  </div>
</div>

<style>
  .invitation {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-3) var(--space-4);
    align-items: center;
    justify-content: center;
    padding: var(--space-4);
    border-radius: var(--radius-m);
    background: color-mix(in srgb, var(--accent) 10%, var(--paper));
  }

  .words {
    display: grid;
    flex: 1 1 240px;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
  }

  p {
    color: var(--ink-soft);
    font-size: var(--text-s);
  }

  input {
    font-size: var(--text-s);
    text-overflow: ellipsis;
  }

  .ways {
    display: flex;
    gap: var(--space-2);
    margin-block: 2px;
  }

  .ways > * {
    flex: 1 1 auto;
  }

  code {
    color: var(--ink);
    font-weight: 700;
    white-space: nowrap;
    user-select: all;
  }
</style>
