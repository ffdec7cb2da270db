<script lang="ts" module>
  import type { Component } from 'svelte';
  import { byId } from '../../../art/drawings';

  const PORTRAITS = byId(
    import.meta.glob<Component>('./portraits/*.svelte', { eager: true, import: 'default' }),
  );
</script>

<script lang="ts">
  import Medallion from '../../../art/Medallion.svelte';
  import RoleSymbol from './parts/RoleSymbol.svelte';
  import { inkOn, ROLE_COLOURS } from './palette';

  let { value: role }: { value: string } = $props();
  const Portrait = $derived(PORTRAITS[role]);
</script>

{#if Portrait}
  <Medallion {Portrait} colour={ROLE_COLOURS[role]}>
    <RoleSymbol {role} colour={inkOn(role)} />
  </Medallion>
{/if}
