<svelte:options namespace="svg" />

<script lang="ts">
  import Cog from '../parts/Cog.svelte';
</script>

<g stroke="#18244c" stroke-width="1.4" stroke-linejoin="round">
  <path d="M-14-8v-10h-2v-4h10v4h-2v10M2-8v-7H0v-4h10v4H8v7" fill="#dce4f4" />
  <path d="M15-4l9-5v24l-9-5M-17 15h28l3 5h-34z" fill="#f0b840" />
  <rect x="-22" y="-9" width="39" height="25" rx="8" fill="#4870e0" />
</g>
<path d="M-16-5h26" stroke="#a8c0ff" stroke-width="2.4" stroke-linecap="round" />
<path d="M6 0v11M11 0v11" stroke="#18244c" stroke-width="1.8" stroke-linecap="round" />
<Cog x={-8} y={5} size={0.44} colour="#ffd468" />
