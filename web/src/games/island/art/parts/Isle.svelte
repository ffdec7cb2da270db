<svelte:options namespace="svg" />

<script lang="ts">
  import Fern from './Fern.svelte';
  import Glow from '../../../../art/Glow.svelte';
  import Palm from '../../../../art/Palm.svelte';
  import Shade from '../../../../art/Shade.svelte';
</script>

<!-- The whole island, about 300 wide and 150 high, with its origin at the middle of the shore. -->
<Shade
  d="M-120 0l30-62 14 8 22-42 20 26L-6-138l14-6 34 72 18-20 30 50 14-6L128 0z"
  colours="#7c6ca4 #3c6c84 #24646c"
/>
<path
  d="M8-144l34 72 18-20 30 50 14-6L128 0H20l-8-50 8-22-14-30zM-54-96l20 26-10 40-12-30z"
  fill="#1c2c54"
  opacity=".38"
/>
<path d="M-6-138l-28 68 16-16 4-20zM-54-96l-22 42 14-12z" fill="#ffd0a0" opacity=".55" />
<Shade
  d="M-138 0q8-28 30-26 10-22 34-14 16-16 36-4 20-14 40-4 22-10 40 4 24-12 40 8 26-6 34 14Q134-20 140 0z"
  colours="#6cc460 #1c7c54"
/>
<Shade
  d="M-40-34l3-12h6l3-11h6l3-10h7v-13h20v13h7l3 10h6l3 11h6l3 12z"
  colours="#ffdc94 #e8984c #a85434"
  across
/>
<path d="M-37-46h70M-28-57h52M-19-67h34M-15-80h26" stroke="#8c4428" stroke-width="1.5" />
<path d="M-6-67h8l5 33h-18z" fill="#fff0c4" />
<Glow x={-2} y={-73} r={20} />
<path d="M-5-67v-8h6v8z" fill="#fff" />
<Shade d="M88-30l2-36-3-3v-5h16v5l-3 3 2 36z" colours="#fff0d4 #a88478" across />
<path d="M85-74l10-14 10 14z" fill="#e0482c" />
<path d="M93-56v-7h4v7z" fill="#54344c" />
<path
  d="M-130 0q14-22 36-14 16-18 38-8 18-18 40-10 22-8 38 2 22-6 34 10 24-12 40 4Q120-20 132 0z"
  fill="#17684c"
/>
<Shade d="M48-38h7l3 36H45z" colours="#94e8f4 #fff" />
<Shade d="M-152 3q20-12 70-9 40-6 80-1 50-4 90 1 46-2 66 9Q0 14-152 3" colours="#fff0bc #e4b470" />
<Palm x={-122} y={-2} size={1.15} flip />
<Palm x={-104} y={-3} size={1.45} leaf="#34a85c" />
<Palm x={122} y={-2} size={1.2} leaf="#34a85c" />
<Fern x={-56} y={-5} size={0.7} colour="#44b060" />
<Fern x={14} y={-5} size={0.6} colour="#44b060" />
<Fern x={84} y={-4} size={0.7} colour="#44b060" />
