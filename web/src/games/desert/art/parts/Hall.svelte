<svelte:options namespace="svg" />

<!-- The paved floor under the sand, behind whatever an excavated tile shows. -->
<script lang="ts">
  import Sky from '../../../../art/Sky.svelte';

  let { colours }: { colours: string } = $props();
</script>

<Sky height={100} {colours} />
<path
  d="M0 20h100M0 40h100M0 60h100M0 80h100M25 0v20M75 0v20M12 20v20M50 20v20M88 20v20M25 40v20M75 40v20M12 60v20M50 60v20M88 60v20M25 80v20M75 80v20"
  stroke="#000"
  stroke-width=".8"
  opacity=".14"
/>
