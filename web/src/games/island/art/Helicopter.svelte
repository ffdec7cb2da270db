<script lang="ts">
  import Chopper from './parts/Chopper.svelte';
  import Frame from '../../../art/Frame.svelte';
</script>

<Frame width={160}><Chopper flying /></Frame>
