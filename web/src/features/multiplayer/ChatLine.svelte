<script lang="ts">
  import type { Line } from '../../transport/types';
  import type { LiveTable } from '../table/table.svelte';
  import { speaker } from './speakers';

  let { table, line }: { table: LiveTable; line: Line } = $props();

  const { name, colour } = $derived(speaker(table, line));
</script>

<p style:--colour={colour}><b><bdi>{name}</bdi></b> <bdi>{line.text}</bdi></p>

<style>
  p {
    flex: none;
    padding: 5px 10px 6px 14px;
    overflow: hidden;
    border-radius: var(--radius-s) var(--radius-m) var(--radius-m) var(--radius-s);
    background: linear-gradient(90deg, var(--colour) 5px, transparent 0) var(--paper-sunk);
    overflow-wrap: anywhere;
    user-select: text;
  }

  b {
    display: block;
    color: var(--ink-soft);
    font-size: var(--text-xs);
    font-weight: 800;
  }
</style>
