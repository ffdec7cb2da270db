<svelte:options namespace="svg" />

<script lang="ts">
  import { SIGNS } from '../signs';
</script>

<path d="M-28-12 28 24h-56z" fill="#e8e0f8" />
<path d={SIGNS.burst} transform="translate(-6 -14)" fill="#ffd25e" />
<path d={SIGNS.burst} transform="translate(17 2)" fill="#ffd25e" />
