<svelte:options namespace="svg" />

<path
  d="M-5 14h10l7 10h-24z"
  fill="#f0b840"
  stroke="#6c4010"
  stroke-width="1.4"
  stroke-linejoin="round"
/>
<g transform="translate(0 -3)">
  <path
    d="M0-21V21M-21 0h42M-15-15l30 30M15-15l-30 30"
    stroke="#541c74"
    stroke-width="4"
    stroke-linecap="round"
  />
  <circle r="16" fill="#ac54d4" stroke="#40145c" stroke-width="1.4" />
  <circle r="11" fill="#fff6e0" stroke="#40145c" />
  <path d="M6-8 3 2-3-2z" fill="#dc2f4c" />
  <path d="M-6 8 3 2-3-2z" fill="#40145c" />
</g>
