<script lang="ts">
  import { t } from '../../i18n/messages';
  import { fileHref } from '../../lib/router.svelte';
  import EngineProgress from './EngineProgress.svelte';
</script>

<main aria-busy="true">
  <img src={fileHref('buoy.svg')} width="64" height="64" alt={t('loading')} />
  <EngineProgress />
</main>

<style>
  main {
    display: grid;
    gap: var(--space-4);
    place-content: center;
    place-items: center;
    min-height: 100dvh;
  }

  /* Most waits are over before it shows. */
  img {
    animation:
      show 300ms 400ms backwards,
      spin 3s linear var(--endless);
  }

  @keyframes show {
    from {
      opacity: 0;
    }
  }

  @keyframes spin {
    to {
      rotate: 1turn;
    }
  }
</style>
