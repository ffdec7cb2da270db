<svelte:options namespace="svg" />

<path d="M-26 22q11-30 22 0zM-21-4a6 6 0 0 0 12 0 6 6 0 0 0-12 0" fill="#fff" />
<path
  d="M4 22q11-30 22 0zM9-4A6 6 0 0 0 21-4 6 6 0 0 0 9-4"
  fill="none"
  stroke="#ffd25e"
  stroke-width="2"
  stroke-dasharray="3"
/>
