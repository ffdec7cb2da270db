<svelte:options namespace="svg" />

<script lang="ts">
  import Cloud from '../../../../art/Cloud.svelte';
  import Glow from '../../../../art/Glow.svelte';
  import Shade from '../../../../art/Shade.svelte';
  import Sky from '../../../../art/Sky.svelte';
  import Wave from '../../../../art/Wave.svelte';
</script>

<Sky colours="#16408c #3f8ed8 #c4f0f4" />
<Glow x={50} y={26} r={32} colour="#dff" opacity={0.6} />
<Cloud x={14} y={18} size={0.8} opacity={0.35} />
<Cloud x={88} y={24} size={0.8} opacity={0.35} />
<Shade
  d="M31 76q-4-12 4-21-2-10 5-16-1-9 5-14l5-10 5 10q6 4 5 10 7 6 5 15 9 9 4 26z"
  colours="#fff #d0f2f0 #6fb4cc"
  across
/>
<path
  d="M35 55q18 3 30-5M40 39q12 2 20-4M45 26l10-1"
  fill="none"
  stroke="#e8b440"
  stroke-width="2.2"
  stroke-linecap="round"
  stroke-linejoin="round"
/>
<path
  d="M44 76V66q6-11 12 0v10zM43 51v-4q2-4 4 0v4zM53 50v-5q2-4 4 0v5zM48 35v-3q2-4 4 0v3z"
  fill="#17508f"
/>
<path
  d="M50 17V4M45 6q0 6 5 6t5-6"
  fill="none"
  stroke="#ffd45c"
  stroke-width="1.8"
  stroke-linecap="round"
  stroke-linejoin="round"
/>
<Wave x={10} y={78} size={0.75} />
<Wave x={90} y={78} size={0.75} flip />
<Shade d="M0 78q50-9 100 0v22H0z" colours="#e9e2c4 #7d9aa4" />
<path d="M42 74h16l3 4H39zM37 80h26l3 4H34z" fill="#fff" />
