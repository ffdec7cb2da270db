<svelte:options namespace="svg" />

<path d="M-24-4C-22-34 22-34 24-4q-8-7-16 0-8-7-16 0-8-7-16 0" fill="#fff" />
<path d="M-24-4-7 14M-8-4l5 18M8-4 3 14M24-4 7 14" stroke="#e0fff4" stroke-width="1.4" />
<path d="M-10 13h20v16h-20z" fill="#ffd25e" />
<path d="M0 26c-9-6-4-12 0-7 4-5 9 1 0 7" fill="#dc2f3e" />
