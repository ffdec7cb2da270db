<script lang="ts">
  import CardFace from '../../components/CardFace.svelte';
  import CardArt from './art/CardArt.svelte';
  import type { Island } from './scene';

  const { table, card }: { table: Island; card: string } = $props();
</script>

<CardFace name={table.t(`card-${card}`)} short={table.t(`card-${card}.short`)}>
  <CardArt {card} />
</CardFace>
