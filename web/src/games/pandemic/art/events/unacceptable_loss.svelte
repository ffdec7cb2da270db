<svelte:options namespace="svg" />

<path
  d="M-22-22h18v18h-18zM4-22h18v18H4zM-22 4h18v18h-18zM4 4h18v18H4z"
  fill="none"
  stroke="#fff"
  stroke-width="2"
  stroke-dasharray="4"
/>
<path
  d="M-24-24 24 24M24-24-24 24"
  stroke="#ffd25e"
  stroke-width="4"
  stroke-linecap="round"
  stroke-linejoin="round"
/>
