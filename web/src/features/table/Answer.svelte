<!-- The answer to a touch that plays nothing: what the thing is, or why it can't be played. -->
<script lang="ts">
  import Download from './Download.svelte';
  import Message from './Message.svelte';
  import { asks } from './popups';
  import type { LiveTable } from './table.svelte';

  let { table }: { table: LiveTable } = $props();

  // Long enough for a child to read four lines.
  const SHOWN = 9000;

  const { picker } = $derived(table);
  const popup = $derived(asks(picker.popup) ? null : picker.popup);
  const refusal = $derived(popup?.kind === 'refusal' ? table.refusal(popup.why) : '');
  const isUnsaved = $derived(
    popup?.kind === 'refusal' && /^storage_(full|refused)/.test(popup.why.code),
  );
  const close = () => popup && picker.dismiss();

  $effect(() => {
    // In mid-move it stays, or the board might change size under the next touch.
    if (!popup || picker.picked.length || isUnsaved) return;
    const timer = setTimeout(close, SHOWN);
    return () => clearTimeout(timer);
  });
</script>

<svelte:window onclickcapture={() => isUnsaved || close()} />

{#if popup}
  {#key popup}
    <Message role={refusal ? 'alert' : 'status'} data-popup={popup.kind} onclose={close}>
      <span>{refusal} <span class={{ about: refusal }}>{popup.about}</span></span>
    </Message>
    {#if isUnsaved}<Download {table} />{/if}
  {/key}
{/if}

<style>
  .about {
    font-weight: 550;
  }
</style>
