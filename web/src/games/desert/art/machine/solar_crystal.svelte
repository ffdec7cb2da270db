<svelte:options namespace="svg" />

<script lang="ts">
  import Sparkle from '../../../../art/Sparkle.svelte';
</script>

<path
  d="M0-25 14-10 10 14H-10l-4-24z"
  fill="#f4485c"
  stroke="#640c24"
  stroke-width="1.4"
  stroke-linejoin="round"
/>
<path d="M0-24 5-8 3 14h-6L-5-8z" fill="#ffa890" />
<path d="M0-24 13-10 9 14H3L5-8z" fill="#c01c40" />
<path
  d="M-16 5l6 7h20l6-7-3 13-5 2 3 4h-22l3-4-5-2z"
  fill="#f0b840"
  stroke="#6c4010"
  stroke-width="1.4"
  stroke-linejoin="round"
/>
<Sparkle x={-6} y={-12} r={6} />
