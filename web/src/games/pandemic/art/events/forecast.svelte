<svelte:options namespace="svg" />

<circle r="25" fill="#06302c" stroke="#e0fff4" stroke-width="3" />
<path
  d="M-24 0h48M0-24v48M0-15a15 15 0 0 0 0 30 15 15 0 0 0 0-30"
  fill="none"
  stroke="#5cf0c0"
  opacity=".6"
/>
<path d="M0 0V-24A24 24 0 0 1 21-12z" fill="#5cf0c0" opacity=".6" />
<path d="M9-13h0M-12 7h0M10 12h0" stroke="#ffd25e" stroke-width="5" stroke-linecap="round" />
