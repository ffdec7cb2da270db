<svelte:options namespace="svg" />

<script lang="ts">
  import { SIGNS } from '../signs';
</script>

<circle r="24" fill="#fff" />
<path d={SIGNS.plane} transform="rotate(-30) scale(1.5)" fill="#0c4c4c" />
<path
  d="M-17-17 17 17A24 24 0 0 1-17-17 24 24 0 0 1 17 17"
  fill="none"
  stroke="#dc2f3e"
  stroke-width="5"
/>
