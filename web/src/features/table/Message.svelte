<!-- Something said to the player, under the prompt. A tap on it only closes it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HTMLAttributes } from 'svelte/elements';
  import Icon from '../../components/ui/Icon.svelte';
  import { t } from '../../i18n/messages';

  interface Props extends Omit<HTMLAttributes<HTMLDivElement>, 'onclose'> {
    onclose: () => void;
    children: Snippet;
  }

  let { onclose, children, ...marks }: Props = $props();
</script>

<div class="message" data-message {...marks}>
  {@render children()}
  <button aria-label={t('button-close')} onclick={onclose}><Icon name="close" size={14} /></button>
</div>

<style>
  .message {
    position: relative;
    display: flex;
    gap: 6px;
    align-items: center;
    min-height: 30px;
    padding: 2px 22px 2px var(--space-2);
    border-radius: var(--radius-s);
    background: color-mix(in srgb, var(--accent) 16%, var(--paper));
    box-shadow: inset 3px 0 0 var(--accent);
    font: 750 var(--message-size, var(--text-s)) / 1.15 var(--font-text);
    overflow-wrap: anywhere;
    animation: appear 400ms var(--ease);
  }

  .message[role='alert'] {
    background: var(--ink);
    box-shadow: none;
    color: var(--paper);
  }

  button {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center end;
    padding-right: 5px;
    border-radius: inherit;
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
