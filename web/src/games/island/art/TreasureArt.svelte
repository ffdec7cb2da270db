<script lang="ts">
  import Frame from '../../../art/Frame.svelte';
  import Treasure from './parts/Treasure.svelte';

  let { treasure }: { treasure: string } = $props();
</script>

<Frame><Treasure {treasure} /></Frame>
