<svelte:options namespace="svg" />

<script lang="ts">
  let { colour }: { colour: string } = $props();
</script>

<path d="M0 52l9-9 11 11 9-4 18 12 22-13 8 4 13-13 10 10v32H0z" fill={colour} opacity=".5" />
<path d="M0 63q12-8 28 0t44 0 28-2v21H0z" fill={colour} />
