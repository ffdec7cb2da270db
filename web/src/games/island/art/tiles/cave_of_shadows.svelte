<svelte:options namespace="svg" />

<script lang="ts">
  import Glow from '../../../../art/Glow.svelte';
  import Shade from '../../../../art/Shade.svelte';
</script>

<Shade d="M0 0h100v100H0z" colours="#2a1c4c #140e2a" />
<path d="M4 80Q0 10 50 6t46 74z" fill="#43307a" />
<Shade d="M14 78Q12 20 50 16t36 62z" colours="#7a58c0 #553a9c" />
<Glow x={50} y={42} r={36} colour="#e2d0ff" opacity={1} />
<path
  d="M0 0h100v20l-6 20-5-22-6 12-6-18-7 9-5-11-6 6-7-7-7 9-6-8-7 12-5-10-8 19-6-14-6 25-7-20z"
  fill="#1b1236"
/>
<path
  d="M50 37l3-1 3-6 1 10q11-2 14-12 12 6 15 20-7-4-11 3-7-4-11 4-8-2-14 8-6-10-14-8-4-8-11-4-4-7-11-3 3-14 15-20 3 10 14 12l1-10 3 6z"
  fill="#130b28"
/>
<path d="M71 29l4 21M71 29l-7 25M29 29l-4 21M29 29l7 25" stroke="#43307a" stroke-width=".8" />
<path d="M45 41l4 2q-4 2-4-2M55 41l-4 2q4 2 4-2" fill="#ffe24a" />
<path d="M0 66l6-10 6 18 8-9 6 11q24-7 48 0l7-13 6 11 7-20 6 14v32H0z" fill="#1b1236" />
<path d="M12 82l-2-10 4-5 3 6v9zM18 82l2-9 4-2v6l-3 5zM82 82l1-11 4-4 2 6-3 9z" fill="#d77bf0" />
