<svelte:options namespace="svg" />

<circle r="26" fill="#1c6fb4" stroke="#fffaf0" stroke-width="2" />
<circle r="17" fill="#124a8c" />
<circle r="8" fill="#081c44" />
{#each [0, 72, 144, 216, 288] as turn (turn)}
  <path d="M2-3C12-6 19 8 6 25 25 10 17-12 2-3" transform="rotate({turn})" fill="#d6f7ff" />
{/each}
