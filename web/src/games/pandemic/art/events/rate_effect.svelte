<svelte:options namespace="svg" />

<path d="M-24 22V8h12v14zM-6 22V-4H6v26zM12 22v-42h12v42z" fill="#ffd25e" />
<path
  d="M-24-4 0-22l-10-1M0-22l-2 10"
  fill="none"
  stroke="#fff"
  stroke-width="3"
  stroke-linecap="round"
  stroke-linejoin="round"
/>
