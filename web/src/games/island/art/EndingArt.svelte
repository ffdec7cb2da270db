<script lang="ts">
  import Escape from './endings/Escape.svelte';
  import Frame from '../../../art/Frame.svelte';
  import Loss from './endings/Loss.svelte';

  let { reason, treasure }: { reason: string; treasure?: string } = $props();
</script>

<Frame width={600} height={260} bleed>
  {#if reason === 'escaped'}
    <Escape />
  {:else}
    <Loss {reason} {treasure} />
  {/if}
</Frame>
