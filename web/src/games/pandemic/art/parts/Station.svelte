<svelte:options namespace="svg" />

<script lang="ts"></script>

<!-- A research station: a white dome under an aerial, 36 wide around the origin. -->
<path
  d="M-18 13V9h2V2a16 16 0 0 1 32 0v7h2v4z"
  fill="#f6fbff"
  stroke="#08182c"
  stroke-width="1.5"
  stroke-linejoin="round"
/>
<path d="M5-12.5A15.3 15.3 0 0 1 15.3 2v7H10V2q0-9-5-14.5" fill="#b4cbe6" />
<path d="M-16 9h32M-11-9l-4-7" stroke="#8fabd0" stroke-width="1.4" />
<circle cx="-15" cy="-16" r="2.2" fill="#5cf0c0" />
