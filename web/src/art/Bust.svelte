<svelte:options namespace="svg" />

<script lang="ts">
  let { skin, coat }: { skin: string; coat: string } = $props();
</script>

<path d="M12 100q2-26 30-27h16q28 1 30 27z" fill={coat} />
<path d="M43 62h14v12q-7 9-14 0z" fill={skin} />
<path d="M43 62h14v8q-7 4-14 0z" fill="#401008" opacity=".22" />
<path
  d="M32 44c-7-2-6 11 1 10 2 10 10 14 17 14s15-4 17-14c7 1 8-12 1-10 2-28-38-28-36 0"
  fill={skin}
/>
<path
  d="M38.5 55h0M61.5 55h0"
  stroke="#f0503c"
  stroke-width="6"
  opacity=".22"
  stroke-linecap="round"
  stroke-linejoin="round"
/>
<path
  d="M42.5 47v1.5M57.5 47v1.5"
  stroke="#2a1c24"
  stroke-width="3.4"
  stroke-linecap="round"
  stroke-linejoin="round"
/>
<path
  d="M39 42.5q3-2 6-.5M55 42q3-1.5 6 .5M49 54q1.5 1 3 0"
  fill="none"
  stroke="#3c1c14"
  stroke-width="1.2"
  opacity=".6"
  stroke-linecap="round"
  stroke-linejoin="round"
/>
<path
  d="M44 58q6 2 12 0-2 5-6 5t-6-5"
  fill="#fff"
  stroke="#7c2c24"
  stroke-width=".8"
  stroke-linejoin="round"
/>
