<svelte:options namespace="svg" />

<path d="M-16-20h32v42h-32z" fill="#fff" />
<path d="M-5-25H5v8H-5z" fill="#ffd25e" />
<circle cy="-5" r="6" fill="#0c5458" />
<path d="M-10 12q10-18 20 0z" fill="#0c5458" />
<path
  d="M-22 10q-8-12 0-22l-6 1M22-10q8 12 0 22l6-1"
  fill="none"
  stroke="#fff"
  stroke-width="3"
  stroke-linecap="round"
  stroke-linejoin="round"
/>
