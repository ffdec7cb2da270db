<script lang="ts">
  import Dialog from '../../components/ui/Dialog.svelte';
  import Icon from '../../components/ui/Icon.svelte';
  import { t } from '../../i18n/messages';
  import Invitation from './Invitation.svelte';

  let { link, title, hint }: { link: string; title: string; hint: string } = $props();

  let open = $state(false);
</script>

<button class="button" data-control="share" onclick={() => (open = true)}>
  <Icon name="link" />{title}
</button>

{#if open}
  <Dialog label={title} width={560} onclose={() => (open = false)}>
    <div>
      <Invitation {link} {title} {hint} />
      <button class="button" data-control="close" onclick={() => (open = false)}>
        {t('button-close')}
      </button>
    </div>
  </Dialog>
{/if}

<style>
  div {
    display: grid;
    gap: var(--space-3);
    padding: var(--space-4);
    font-weight: 500;
    text-align: left;
  }
</style>
