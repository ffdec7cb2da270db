<svelte:options namespace="svg" />

<script lang="ts">
  import Shade from '../../../../art/Shade.svelte';
  import Sparkle from '../../../../art/Sparkle.svelte';
</script>

<Shade d="M30 78h40l8 15H22z" colours="#a48c7c #544044" />
<circle cx="50" cy="45" r="37" fill="#35205c" />
<Shade d="M15 45a35 35 0 0 0 70 0 35 35 0 0 0-70 0" colours="#c8a4ff #8a5cd0 #4c2c90" />
<path d="M77 23A35 35 0 0 1 27 71C60 76 82 52 77 23" fill="#2c1660" opacity=".35" />
<circle
  cx="50"
  cy="45"
  r="26"
  fill="none"
  stroke="#ffdc84"
  stroke-width="2"
  stroke-dasharray="7 3.2"
/>
<path d="M31 56l14-27 8 14 5-7 11 20z" fill="#ffdc84" />
<path d="M45 29l8 14-6 13h-4l4-14zM58 36l11 20H58l2-10z" fill="#dc9c34" />
<path
  d="M22 35q4-14 18-19"
  fill="none"
  stroke="#fff"
  stroke-width="3.5"
  opacity=".7"
  stroke-linecap="round"
  stroke-linejoin="round"
/>
<Shade d="M17 62q12 14 26 13l7-6 7 6q14 1 26-13-3 21-33 22-30-1-33-22" colours="#ffe49c #b87824" />
<Sparkle x={78} y={18} r={9} />
