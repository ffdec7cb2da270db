<script lang="ts">
  import Reading from '../../../components/Reading.svelte';
  import Icon from '../../../components/ui/Icon.svelte';
  import Sign from '../art/Sign.svelte';
  import type { Pandemic } from '../scene';
  import Cures from './Cures.svelte';

  const { table }: { table: Pandemic } = $props();

  /** Outbreaks, or turns, from losing. */
  const CLOSE = 2;

  const { scene, t } = $derived(table);
  const fatal = $derived(scene.rules.outbreaks);
  const outbreaks = $derived([
    t('outbreaks-about', { count: scene.outbreaks, last: fatal }),
    ...(scene.quiet_night ? [`${t('night-pending')}.`] : []),
  ]);
</script>

<Cures {table} slim />
<Reading
  {table}
  label={t('outbreaks')}
  about={outbreaks.join(' ')}
  value={scene.outbreaks}
  most={fatal}
  alarming={fatal - scene.outbreaks <= CLOSE}
>
  <Sign name={scene.quiet_night ? 'moon' : 'burst'} size={14} />
</Reading>
<Reading
  {table}
  label={t('strip-cards')}
  about={t('draws-left', { count: scene.turns_left })}
  value={scene.cards_left}
  alarming={scene.turn > 0 && scene.turns_left <= CLOSE}
>
  <Icon name="cards" size={15} />
</Reading>
