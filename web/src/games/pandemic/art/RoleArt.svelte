<script lang="ts" module>
  import type { Component } from 'svelte';

  const PORTRAITS = import.meta.glob<Component>('./portraits/*.svelte', {
    eager: true,
    import: 'default',
  });
</script>

<script lang="ts">
  import Medallion from '../../../art/Medallion.svelte';
  import { inkOn, ROLE_COLOURS } from './palette';
  import { SIGNS } from './signs';

  let { value: role }: { value: string } = $props();
</script>

<Medallion Portrait={PORTRAITS[`./portraits/${role}.svelte`]} colour={ROLE_COLOURS[role]}>
  <path d={SIGNS[role]} fill={inkOn(role)} />
</Medallion>
