<script lang="ts">
  import { href } from '../../lib/router.svelte';
  import type { Snippet } from 'svelte';
  import type { Box } from '../../components/game';
  import Icon from '../../components/ui/Icon.svelte';
  import { t } from '../../i18n/messages';
  import { teaches } from './library';

  let { box, children }: { box: Box; children?: Snippet } = $props();

  const game = $derived(box.info.name);
</script>

{#snippet title()}<span class="unseen">, {box.words.t('title')}</span>{/snippet}

{#if teaches(game)}
  <div>
    <a class="button" href={href(`/learn/${game}`)}>
      <Icon name="bulb" />{t('learn')}{@render title()}
    </a>
    <a class="button" href={href(`/rules/${game}`)}>
      <Icon name="book" />{t('rules')}{@render title()}
    </a>
    {@render children?.()}
  </div>
{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }

  div > :global(a) {
    position: relative;
    flex: auto;
    gap: 6px;
    padding: 0 var(--space-2);
    font-size: var(--text-s);
  }
</style>
