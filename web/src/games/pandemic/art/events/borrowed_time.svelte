<svelte:options namespace="svg" />

<circle r="23" fill="#e0fff4" stroke="#0c4c4c" stroke-width="3" />
<path d="M0 0V-20A20 20 0 0 1 17 10z" fill="#ffd25e" />
<path
  d="M0-15V0l11 7M-6-28H6"
  fill="none"
  stroke="#0c4c4c"
  stroke-width="3.4"
  stroke-linecap="round"
  stroke-linejoin="round"
/>
