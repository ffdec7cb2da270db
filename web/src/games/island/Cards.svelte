<script lang="ts">
  import Hand from '../../components/Hand.svelte';
  import type { Island } from './scene';
  import TreasureCard from './TreasureCard.svelte';

  interface Props {
    table: Island;
    seat: string;
    columns?: number;
    slim?: boolean;
  }

  const { table, seat, columns }: Props = $props();

  const target = (card: string) =>
    table.pick(`card:${seat}:${card}`, table.t('card-label', { card, seat }), () =>
      table.t('card-about', { card }),
    );
</script>

<Hand
  {columns}
  {target}
  cards={table.scene.hands[seat] ?? []}
  limit={table.scene.rules.hand_limit}
  beat={table.beat}
>
  {#snippet face(card)}<TreasureCard {table} {card} />{/snippet}
</Hand>
