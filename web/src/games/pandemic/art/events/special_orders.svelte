<svelte:options namespace="svg" />

<path d="M-26-16h52v34h-52z" fill="#fff" />
<path d="M-26-16 0 5l26-21" fill="none" stroke="#58a098" stroke-width="2" />
<circle cy="5" r="8" fill="#dc2f3e" />
<path d="M-3 2l4 3-4 3M1 2l4 3-4 3" fill="none" stroke="#fff" stroke-width="1.4" />
