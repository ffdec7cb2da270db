<svelte:options namespace="svg" />

<path d="M-28-16H10v7h9l9 11v12h-56z" fill="#fff" />
<path d="M13-6h5l6 8H13z" fill="#58b8d8" />
<path d="M-10 6c-15-10-6-20 0-12 6-8 15 2 0 12" fill="#f58220" />
<path d="M-16 16h0M16 16h0" stroke="#06302c" stroke-width="13" stroke-linecap="round" />
