<svelte:options namespace="svg" />

<script lang="ts">
  import Cloud from '../../../../art/Cloud.svelte';
  import Shade from '../../../../art/Shade.svelte';
  import Sky from '../../../../art/Sky.svelte';
  import Wave from '../../../../art/Wave.svelte';
</script>

<Sky width={70} height={100} colours="#1c1434 #6c2444 #f06c44" />
<Cloud x={16} y={13} size={1.2} colour="#443458" />
<Cloud x={60} y={18} colour="#34284c" />
<path d="M57 14l-8 15h6l-4 14 13-19h-7l5-10z" fill="#ffe45c" />
<Wave x={28} y={84} size={1.12} />
<Shade d="M0 78q9-5 18 0t18 0 18 0 16 0v22H0z" colours="#1880b4 #0a2c5c" />
<path
  d="M43 72l9-8 9 8M43 81l9-8 9 8"
  fill="none"
  stroke="#fff"
  stroke-width="3.4"
  stroke-linecap="round"
  stroke-linejoin="round"
/>
