<svelte:options namespace="svg" />

<script lang="ts">
  import Bust from '../../../../art/Bust.svelte';
  import Shade from '../../../../art/Shade.svelte';
  import Sky from '../../../../art/Sky.svelte';
</script>

<Sky height={100} colours="#ffd8a8 #f08860" />
<path d="M30 36q-12 8-7 18-2 12 12 13h30q14-1 12-13 5-10-7-18z" fill="#2c1c20" />
<Bust skin="#8c5434" coat="#e03e36" />
<path d="M32 75h6v13h24V75h6v25H32z" fill="#38486c" />
<Shade d="M29 37c0-28 42-28 42 0z" colours="#ff6c54 #c02828" across />
<path
  d="M26 37h48M50 16v10"
  stroke="#a81c24"
  stroke-width="5"
  stroke-linecap="round"
  stroke-linejoin="round"
/>
<circle cx="50" cy="28" r="5" fill="#fff3a8" stroke="#fff" stroke-width="1.5" />
