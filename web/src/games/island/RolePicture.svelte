<script lang="ts">
  import RoleArt from './art/RoleArt.svelte';

  const { value }: { value: string } = $props();
</script>

<RoleArt role={value} />
