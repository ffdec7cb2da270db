<!-- The Meteorologist puts the storm cards back, and perhaps one of them under the deck. -->
<script lang="ts">
  import Card from './Card.svelte';
  import Ordering from '../../components/Ordering.svelte';
  import type { Desert } from './scene';

  const { table }: { table: Desert } = $props();

  const { scene, t } = $derived(table);
  const name = (card: string) => t(`card-${card}`);
  const target = (card: string) => table.pick(`storm_card:${card}`, t('card-about', { card }));
</script>

<Ordering {table} {name} {target} title={t('look-title')} hand={scene.looked} placed={scene.placed}>
  {#snippet face(card)}<Card {table} {card} />{/snippet}
  {#if scene.phase === 'bottom'}
    {const label = $derived(t(table.picker.picked.length ? 'look-which' : 'look-bottom'))}
    <div class="button" {@attach table.pick('bottom', label)}>{label}</div>
  {/if}
</Ordering>
