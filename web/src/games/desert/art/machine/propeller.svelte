<svelte:options namespace="svg" />

{#each [0, 120, 240] as turn (turn)}
  <g transform="rotate({turn})">
    <path
      d="M-2 0C-12-12-8-25 1-25 10-24 8-10 2 0z"
      fill="#2cc8ac"
      stroke="#08483e"
      stroke-width="1.4"
    />
    <path d="M0-3Q-2-14 1-24C9-23 7-10 1-1z" fill="#0b8f7c" />
  </g>
{/each}
<circle r="6" fill="#ffd468" stroke="#6c4010" stroke-width="1.4" />
<circle r="2" fill="#6c4010" />
