<!-- A badge or a meter that says what it means when touched. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Table } from './game';

  interface Props {
    table: Pick<Table, 'explain'>;
    text: string;
    children: Snippet;
  }

  const { table, text, children }: Props = $props();
</script>

<div>
  {@render children()}
  <!-- Over its subject rather than around it, since a button would hide a meter's role. -->
  <button aria-label={text} onclick={({ currentTarget }) => table.explain(text, currentTarget)}
  ></button>
</div>

<style>
  div {
    position: relative;
  }

  button {
    position: absolute;
    inset: -2px;
    border-radius: var(--radius-s);
    cursor: help;
  }
</style>
