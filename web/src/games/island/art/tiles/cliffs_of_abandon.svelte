<svelte:options namespace="svg" />

<script lang="ts">
  import Birds from '../../../../art/Birds.svelte';
  import Glow from '../../../../art/Glow.svelte';
  import Shade from '../../../../art/Shade.svelte';
  import Sky from '../../../../art/Sky.svelte';
</script>

<Sky colours="#6f7fb8 #f0b4a8 #ffe4b4" />
<Glow x={80} y={56} r={28} />
<circle cx="80" cy="56" r="9" fill="#fff6d8" />
<Shade d="M0 62h100v38H0z" colours="#6f9cbc #2c527c" />
<path
  d="M72 65h17M75 69h11M78 73h6"
  stroke="#ffeac4"
  stroke-width="1.2"
  stroke-linecap="round"
  stroke-linejoin="round"
/>
<Shade d="M0 30l74-4-5 11-9 6-2 13-7 9 3 13 8 22H0z" colours="#fff4e0 #d0b4a4 #84708a" />
<path
  d="M74 26l-5 11-9 6-2 13-7 9 3 13 8 22H44l-4-34 9-14 1-14zM22 32l5 20-6 18 3 30H13l3-32-3-16zM36 32l3 12-5 14z"
  fill="#6a557c"
  opacity=".42"
/>
<Shade d="M0 24q36-6 76 1l-4 5-14 1-8 4-12-3-14 4-12-2-12 3z" colours="#9ccc5c #4a8c4c" />
<path
  d="M46 24q2-8 9-12M50 16l-5-5"
  fill="none"
  stroke="#4a3038"
  stroke-width="2.2"
  stroke-linecap="round"
  stroke-linejoin="round"
/>
<path d="M47 12q4-9 13-6 9-1 13 6-12 3-26 0M37 12q4-7 12-2-4 4-12 2" fill="#2f6a4c" />
<path d="M64 84l4-16 4 5 3 11z" fill="#6a587c" />
<Birds x={83} y={33} />
