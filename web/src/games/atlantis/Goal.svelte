<script lang="ts">
  import Frame from '../../art/Frame.svelte';
  import Place from '../../art/Place.svelte';
  import Rule from '../../components/Rule.svelte';
  import Islander from './art/Islander.svelte';
  import Reef from './art/Reef.svelte';
  import SymbolArt from './art/SymbolArt.svelte';
  import TerrainArt from './art/TerrainArt.svelte';
  import type { Atlantis } from './scene';

  const { table }: { table: Atlantis } = $props();

  const { t } = $derived(table);
  const step = (name: string) => ({
    title: t(`step-${name}.title`),
    text: t(`step-${name}.about`),
  });
</script>

<Rule
  title={t('rule-win')}
  text={t(table.scene.hurricane ? 'rule-win.hurricane' : 'rule-win.text')}
>
  <Frame>
    <Place x={50} y={66} size={0.62}><Reef /></Place>
    <Place x={50} y={44} size={1.4}><Islander seat="p1" /></Place>
  </Frame>
</Rule>
<Rule {...step('move')}><SymbolArt symbol="boat" /></Rule>
<Rule {...step('sink')}><TerrainArt terrain="beach" /></Rule>
<Rule {...step('spin')}><SymbolArt symbol="shark" /></Rule>
<li>{t('reconstructed')}</li>

<style>
  li {
    color: var(--ink-soft);
    font-size: var(--text-xs);
    list-style: none;
  }
</style>
