<script lang="ts">
  import Glyph from '../../../art/Glyph.svelte';
  import Reading from '../../../components/Reading.svelte';
  import type { Island } from '../scene';
  import Treasures from './Treasures.svelte';

  const { table }: { table: Island } = $props();

  /** Marks from the skull. */
  const CLOSE = 2;

  const { water, flood_cards: cards } = $derived(table.scene);
  const fatal = $derived(table.components.flood_track.length + 1);
</script>

<Treasures {table} slim />
<Reading
  {table}
  label={table.t('water')}
  about={table.t('water-about', { cards })}
  value={water}
  most={fatal}
  alarming={fatal - water <= CLOSE}
>
  <Glyph name="waves" />
</Reading>
