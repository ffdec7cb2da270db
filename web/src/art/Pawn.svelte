<!-- A pawn, 60 x 90. -->
<script lang="ts">
  import Emblem from './Emblem.svelte';
  import Frame from './Frame.svelte';
  import type { Look } from './looks';
  import Place from './Place.svelte';
  import Shade from './Shade.svelte';

  const { look }: { look: Look } = $props();

  const BODY =
    'M22 30a14 14 0 1 1 16 0q7 3 2 7c2 12 7 24 10 34q5 2 5 7c0 10-50 10-50 0q0-5 5-7c3-10 8-22 10-34q-5-4 2-7';
</script>

<Frame width={60} height={90}>
  <ellipse cx="30" cy="82" rx="29" ry="8" fill="#08182c" opacity=".35" />
  <path d={BODY} stroke="#08182c" stroke-width="10" stroke-linejoin="round" />
  <path d={BODY} style:stroke="var(--edge, #fffaf0)" stroke-width="6" stroke-linejoin="round" />
  <path d={BODY} fill={look.colour} stroke="#08182c" stroke-width="1.2" />
  <Shade d={BODY} colours="#ffffff50 #ffffff20 #00002008 #00002060" across />
  <path
    d="M22 31q8 3 16 0M10 72q20 9 40 0"
    fill="none"
    stroke="#001"
    stroke-width="1.5"
    opacity=".25"
  />
  <ellipse
    cx="24.5"
    cy="13"
    rx="5"
    ry="3.2"
    transform="rotate(-38 24.5 13)"
    fill="#fff"
    opacity=".75"
  />
  <Place x={30} y={58} size={0.98}><Emblem {look} /></Place>
</Frame>
