<svelte:options namespace="svg" />

<path
  d="M-20-14v38M20-14v38"
  fill="none"
  stroke="#fff"
  stroke-width="3"
  stroke-linecap="round"
  stroke-linejoin="round"
/>
<path d="M-28-4h56" stroke="#fff" stroke-width="12" />
<path d="M-28-4h56" stroke="#ffb020" stroke-width="12" stroke-dasharray="8" />
<path d="M-20-19h0M20-19h0" stroke="#ffd25e" stroke-width="9" stroke-linecap="round" />
