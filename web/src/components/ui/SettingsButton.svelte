<script lang="ts">
  import type { Snippet } from 'svelte';
  import { LANGUAGES, settings, SPEEDS, THEMES } from '../../lib/settings.svelte';
  import { t } from '../../i18n/messages';
  import Choose from './Choose.svelte';
  import Dialog from './Dialog.svelte';
  import Icon from './Icon.svelte';
  import Switch from './Switch.svelte';

  let { children }: { children?: Snippet } = $props();

  let open = $state(false);
</script>

<button
  class="button round"
  aria-label={t('settings')}
  title={t('settings')}
  data-control="settings"
  onclick={() => (open = true)}
>
  <Icon name="sliders" />
</button>

{#if open}
  <Dialog label={t('settings')} onclose={() => (open = false)}>
    <div class="settings">
      <div class="top">
        <h2>{t('settings')}</h2>
        <button
          class="button round"
          aria-label={t('button-close')}
          data-control="close"
          onclick={() => (open = false)}
        >
          <Icon name="close" />
        </button>
      </div>
      <Choose
        legend={t('settings-language')}
        name="language"
        values={LANGUAGES}
        label={(language) => t(`language-${language}`)}
        bind:value={settings.language}
      />
      <Choose
        legend={t('settings-theme')}
        name="theme"
        values={THEMES}
        label={(theme) => t(`theme-${theme}`)}
        bind:value={settings.theme}
      />
      <Choose
        legend={t('settings-speed')}
        name="speed"
        values={SPEEDS}
        label={(speed) => t(`speed-${speed}`)}
        bind:value={settings.speed}
      />
      <Switch
        name="step-by-step"
        label={t('settings-step-by-step')}
        hint={t('settings-step-by-step.hint')}
        bind:checked={settings.stepByStep}
      />
      <Switch name="sound" label={t('settings-sound')} bind:checked={settings.sound} />
      {@render children?.()}
    </div>
  </Dialog>
{/if}

<style>
  .settings {
    display: grid;
    gap: var(--space-4);
    padding: var(--space-4) var(--space-5) var(--space-5);
  }

  .top {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }

  h2 {
    font-size: var(--text-xl);
  }
</style>
