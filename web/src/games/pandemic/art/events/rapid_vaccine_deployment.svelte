<svelte:options namespace="svg" />

<g transform="rotate(40)">
  <path d="M-7-14H7v28H-7z" fill="#e0fff4" />
  <path d="M-7-2H7v16H-7z" fill="#ffd25e" />
  <path
    d="M0 14v17M0-14v-11M-7-26H7M-12-14h24"
    fill="none"
    stroke="#fff"
    stroke-width="3"
    stroke-linecap="round"
    stroke-linejoin="round"
  />
</g>
