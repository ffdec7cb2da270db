<script lang="ts">
  import CardArt from './art/CardArt.svelte';
  import CardFace from '../../components/CardFace.svelte';
  import type { Desert } from './scene';

  const { table, card }: { table: Desert; card: string } = $props();
</script>

<CardFace name={table.t(`card-${card}`)} short={table.t(`card-${card}.short`)}>
  <CardArt {card} />
</CardFace>
