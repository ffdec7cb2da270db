<script lang="ts">
  import Medallion from '../../../art/Medallion.svelte';
  import { ROLES } from './roles';

  const { value }: { value: string } = $props();
</script>

<Medallion look={ROLES[value]} />
