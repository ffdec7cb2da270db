<svelte:options namespace="svg" />

<script lang="ts">
  import Shade from '../../../../art/Shade.svelte';

  let { flying = false }: { flying?: boolean } = $props();
</script>

<path
  d="M88 74l-4 13M120 74l4 13M70 88h66q7 0 10-6"
  fill="none"
  stroke="#2c3448"
  stroke-width="3.5"
  stroke-linecap="round"
  stroke-linejoin="round"
/>
<path d="M98 16h5v16h-5z" fill="#2c3448" />
<path d="M80 36q2-11 14-11h14q8 1 10 9z" fill="#b82c24" />
<Shade
  d="M10 26h8l9 17 45-2q9-10 30-10c28 0 46 16 46 31 0 12-16 16-42 16-22 0-31-6-38-18L24 52l-7 9h-6l4-13z"
  colours="#ff7c44 #f0482c #b82428"
/>
<path d="M66 57l82 4q0 4-1 6l-75-1zM38 42.5l7-.3v13.5l-7-1.2z" fill="#fff4dc" />
<Shade
  d="M112 36q24 4 31 21h-25q-6 0-6-6zM88 39h14q4 0 4 4v9q0 4-4 4H88q-4 0-4-4v-9q0-4 4-4"
  colours="#dcfaff #3c9cd0"
/>
<path
  d="M121 41l-4 10M127 44l-3 8M94 42l-4 10"
  stroke="#fff"
  stroke-width="2"
  opacity=".7"
  stroke-linecap="round"
  stroke-linejoin="round"
/>
<circle cx="144" cy="67" r="2.5" fill="#ffe880" />
<circle cx="17" cy="45" r="13" fill="#fff" opacity=".25" />
<path
  class={['tail', { flying }]}
  d="M17 33v24M5 45h24"
  stroke="#2c3448"
  stroke-width="2.4"
  stroke-linecap="round"
  stroke-linejoin="round"
/>
<ellipse cx="100" cy="16" rx="58" ry="5" fill="#fff" opacity=".3" />
<path
  class={['rotor', { flying }]}
  d="M44 16h112"
  stroke="#2c3448"
  stroke-width="3.4"
  stroke-linecap="round"
  stroke-linejoin="round"
/>
<circle cx="100.5" cy="16" r="4" fill="#ffd23c" />

<style>
  .rotor,
  .tail {
    transform-box: fill-box;
    transform-origin: center;
  }
  @media (prefers-reduced-motion: no-preference) {
    .rotor.flying {
      animation: sweep 0.14s ease-in-out var(--endless) alternate;
    }
    .tail.flying {
      animation: spin 0.5s linear var(--endless);
    }
  }
  @keyframes sweep {
    to {
      transform: scaleX(0.15);
    }
  }
  @keyframes spin {
    to {
      transform: rotate(1turn);
    }
  }
</style>
