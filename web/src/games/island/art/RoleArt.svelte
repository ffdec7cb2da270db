<script lang="ts" module>
  import type { Component } from 'svelte';
  import { byId } from './parts/drawings';

  const PORTRAITS = byId(
    import.meta.glob<Component>('./portraits/*.svelte', { eager: true, import: 'default' }),
  );
</script>

<script lang="ts">
  import Frame from './parts/Frame.svelte';
  import Place from './parts/Place.svelte';
  import RoleSymbol from './parts/RoleSymbol.svelte';

  import { inkOn, ROLE_COLOURS } from './palette';

  let { role }: { role: string } = $props();
  const id = $props.id();
  const Portrait = $derived(PORTRAITS[role]);
</script>

<Frame>
  <clipPath {id}><circle cx="50" cy="50" r="46" /></clipPath>
  <g clip-path="url(#{id})"><Portrait /></g>
  <circle cx="50" cy="50" r="46.5" fill="none" stroke="#fffaf0" stroke-width="7" />
  <circle cx="50" cy="50" r="47" fill="none" stroke={ROLE_COLOURS[role]} stroke-width="4.5" />
  <!-- The pawn's symbol again, so that a portrait can be matched to its pawn without colour. -->
  <circle cx="81" cy="81" r="15" fill={ROLE_COLOURS[role]} stroke="#fffaf0" stroke-width="2" />
  <Place x={81} y={81} size={0.8}><RoleSymbol {role} colour={inkOn(role)} /></Place>
</Frame>
