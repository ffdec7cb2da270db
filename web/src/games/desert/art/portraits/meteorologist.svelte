<svelte:options namespace="svg" />

<script lang="ts">
  import Bust from '../../../../art/Bust.svelte';
  import Cloud from '../../../../art/Cloud.svelte';
  import Sky from '../../../../art/Sky.svelte';
</script>

<Sky height={100} colours="#4c84c4 #b8dcf0" />
<Cloud x={16} y={50} size={0.9} />
<Cloud x={86} y={36} size={0.8} />
<path
  d="M50 18c-26 0-26 26-22 38-6 8 4 14 12 10h20c8 4 24-2 22-12-6 2-9-2-9-10 0-14-5-26-23-26"
  fill="#c8542c"
/>
<Bust skin="#f8d0b0" coat="#f4f6fa" />
<path d="M31 44q0-24 21-22 17 1 17 21-8-4-12-12-10 10-26 13" fill="#dc6838" />
<path d="M38 70q12 8 24 0l2 7q10 1 20-6l-1 9q-14 6-24 2-12 4-23-5z" fill="#38a8c8" />
<path
  d="M37 45h11v7H37zM52 45h11v7H52zM48 47h4"
  fill="none"
  stroke="#2c4464"
  stroke-width="1.3"
  stroke-linejoin="round"
/>
