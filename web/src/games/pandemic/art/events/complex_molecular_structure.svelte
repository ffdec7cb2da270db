<svelte:options namespace="svg" />

<path
  d="M0-14 13-7V8L0 15-13 8V-7zM0-14v-12M13 8l12 8M-13 8l-12 8"
  fill="none"
  stroke="#fff"
  stroke-width="3"
  stroke-linecap="round"
  stroke-linejoin="round"
/>
<path
  d="M0-26h0M25 16h0M-25 16h0M13-7h0M-13-7h0M0 15h0"
  stroke="#ffd25e"
  stroke-width="9"
  stroke-linecap="round"
/>
