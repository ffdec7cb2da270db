<!-- The seconds until a window closes by itself. -->
<script lang="ts">
  import Icon from '../../components/ui/Icon.svelte';
  import { t } from '../../i18n/messages';

  let { seconds }: { seconds: number } = $props();

  let left = $state(0);

  $effect(() => {
    const deadline = Date.now() + seconds * 1000;
    const tick = () => (left = Math.max(0, Math.ceil((deadline - Date.now()) / 1000)));
    tick();
    const timer = setInterval(tick, 250);
    return () => clearInterval(timer);
  });
</script>

<span role="timer" title={t('countdown.hint')}>
  <Icon name="clock" size={18} />{t('countdown', { seconds: left })}
</span>

<style>
  span {
    display: flex;
    flex: none;
    gap: var(--space-1);
    align-items: center;
    padding: 5px 10px;
    border-radius: 16px;
    background: var(--accent);
    color: var(--on-accent);
    font: 800 var(--text-s) var(--font-text);
    font-variant-numeric: tabular-nums;
  }
</style>
