<!-- What is printed on the side of a box. -->
<script lang="ts">
  import type { GameInfo } from '../../transport/types';
  import Icon from '../../components/ui/Icon.svelte';
  import { t } from '../../i18n/messages';

  let { info }: { info: GameInfo } = $props();

  const players = $derived({ min: Math.min(...info.players), max: Math.max(...info.players) });
</script>

<ul>
  <li><Icon name="people" size={17} />{t('box-players', players)}</li>
  <li><Icon name="age" size={17} />{t('box-age', { age: info.age })}</li>
  <li><Icon name="clock" size={17} />{t('box-minutes', { minutes: info.minutes })}</li>
  <li>
    <Icon name={info.cooperative ? 'heart' : 'cup'} size={17} />
    {t(info.cooperative ? 'box-cooperative' : 'box-competitive')}
  </li>
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-4);
    justify-content: center;
    color: var(--ink-soft);
    font-size: var(--text-s);
    font-weight: 700;
  }

  li {
    display: flex;
    gap: 5px;
    align-items: center;
  }

  li :global(svg) {
    color: var(--accent);
  }
</style>
