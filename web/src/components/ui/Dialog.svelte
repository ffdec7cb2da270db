<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    width?: number;
    onclose: () => void;
    children: Snippet;
  }

  let { label, width = 440, onclose, children }: Props = $props();

  function open(dialog: HTMLDialogElement) {
    const opener = document.activeElement as HTMLElement | null;
    dialog.showModal();
    // Not its first button: a key still held from the last move would press it.
    dialog.focus();
    dialog.scrollTop = 0;
    // The page is inert until the dialog has left it.
    return () => queueMicrotask(() => opener?.focus());
  }
</script>

<dialog
  aria-label={label}
  tabindex="-1"
  style:width="{width}px"
  {onclose}
  onclick={({ target, currentTarget }) => target === currentTarget && onclose()}
  {@attach open}
>
  {@render children()}
</dialog>

<style>
  dialog {
    max-width: calc(100vw - 24px);
    max-height: calc(100dvh - 24px);
    padding: 0;
    border: 0;
    border-radius: var(--radius-l);
    outline: none;
    background: var(--paper);
    box-shadow: var(--shadow-l);
    color: var(--ink);
    animation: arrive 320ms var(--ease);
  }

  dialog::backdrop {
    background: rgb(5 18 26 / 0.62);
  }

  @keyframes arrive {
    from {
      opacity: 0;
      translate: 0 24px;
    }
  }
</style>
