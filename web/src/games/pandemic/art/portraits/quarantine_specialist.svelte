<svelte:options namespace="svg" />

<script lang="ts">
  import Bust from '../../../../art/Bust.svelte';
  import Sky from '../../../../art/Sky.svelte';
</script>

<Sky height={100} colours="#dcfce4 #58b088" />
<path d="M22 74C10-6 90-6 78 74z" fill="#1d7a48" />
<ellipse cx="50" cy="47" rx="23" ry="25" fill="#0e3c28" />
<Bust skin="#f2c8a0" coat="#1d7a48" />
<path d="M32 43C28 18 72 18 68 43l-3-7H35z" fill="#20182c" />
<ellipse cx="50" cy="47" rx="23" ry="25" fill="#c8f4ff28" stroke="#e8fff4" stroke-width="3" />
<path
  d="M33 40q2-9 9-12M50 76v24"
  fill="none"
  stroke="#fff"
  stroke-width="2"
  stroke-linecap="round"
  opacity=".7"
/>
