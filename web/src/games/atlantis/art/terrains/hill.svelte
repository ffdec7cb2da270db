<svelte:options namespace="svg" />

<script lang="ts">
  import Shade from '../../../../art/Shade.svelte';
</script>

<Shade d="M-12-4Q8-44 31-4z" colours="#c4e87c #62ad48" />
<Shade d="M-32 12Q-12-32 14 12z" colours="#cdee86 #5ba644" />
<Shade d="M-14 25Q10-8 31 17L8 30z" colours="#b4df70 #66b04a" />
<path
  d="M-22-10q-5-6 0-19 5 13 0 19M-15-15q-4-5 0-16 4 11 0 16M26 6q-4-5 0-16 4 11 0 16"
  fill="#22683c"
/>
<path
  d="M-20 17h0M-14 21h0M4 29h0M17-8h0"
  stroke="#fff7d0"
  stroke-width="2.4"
  stroke-linecap="round"
/>
