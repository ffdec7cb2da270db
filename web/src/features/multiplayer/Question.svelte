<!-- A short dialog: perhaps an emblem, a title, a few words, and the answers. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Dialog from '../../components/ui/Dialog.svelte';

  interface Props {
    title: string;
    onclose: () => void;
    emblem?: Snippet;
    children: Snippet;
    answers: Snippet;
  }

  let { title, onclose, emblem, children, answers }: Props = $props();
</script>

<Dialog label={title} width={460} {onclose}>
  <div class="question">
    {#if emblem}<div class="emblem">{@render emblem()}</div>{/if}
    <h2>{title}</h2>
    {@render children()}
    <div class="answers">{@render answers()}</div>
  </div>
</Dialog>

<style>
  .question {
    display: grid;
    gap: var(--space-3);
    padding: var(--space-5);
    overflow-wrap: anywhere;
    text-align: center;
    text-wrap: balance;
  }

  .emblem {
    display: flex;
    align-items: center;
    justify-content: center;
    justify-self: center;
    width: 76px;
    height: 76px;
    border-radius: 50%;
    background: var(--paper-sunk);
    box-shadow: inset 0 0 0 2px var(--line);
    color: var(--accent);
  }

  .answers {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-3) var(--space-2);
    margin-top: var(--space-1);
  }

  .answers > :global(*) {
    flex: 1 1 160px;
  }
</style>
