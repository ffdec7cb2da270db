<svelte:options namespace="svg" />

<path d="M-22-24H8v40h-30z" fill="#fff" />
<path d="M-17-15H3M-17-7H3M-17 1h12" stroke="#58a098" stroke-width="2.4" />
<circle cx="7" cy="4" r="12" fill="#c8f0ff90" stroke="#ffd25e" stroke-width="4" />
<path d="M16 13l10 11" stroke="#ffd25e" stroke-width="6" stroke-linecap="round" />
