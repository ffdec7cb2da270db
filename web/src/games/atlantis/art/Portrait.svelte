<!-- One of a seat's people, wearing its shape. -->
<script lang="ts">
  import Bust from '../../../art/Bust.svelte';
  import Frame from '../../../art/Frame.svelte';
  import Sky from '../../../art/Sky.svelte';
  import { EDGE, PEOPLES } from './peoples';

  const { seat }: { seat: string } = $props();

  const SHORT = 'M31 46C24 14 76 14 69 46q-3-10-9-12-14 4-23 0-4 4-6 12';
  const LONG = 'M50 18C20 18 26 56 22 74h56C74 56 80 18 50 18';
  const LOOKS: Record<string, { skin: string; hair: string; sky: string; long?: boolean }> = {
    p1: { skin: '#e9b088', hair: '#3a2018', sky: '#ffe4c0 #ff9c84', long: true },
    p2: { skin: '#96603c', hair: '#1c1418', sky: '#d4f4ff #78b0f4' },
    p3: { skin: '#f7cca8', hair: '#b85a24', sky: '#f0f8c0 #7ccc88' },
    p4: { skin: '#c08454', hair: '#241838', sky: '#ffe0f4 #c494ec', long: true },
  };

  const { skin, hair, sky, long } = $derived(LOOKS[seat]);
  const { colour, shape } = $derived(PEOPLES[seat]);
</script>

<Frame>
  <Sky height={100} colours={sky} />
  {#if long}<path d={LONG} fill={hair} />{/if}
  <Bust {skin} coat={colour} />
  <path d="M30 75l9-2 33 27H52z" fill={EDGE} />
  <path d={SHORT} fill={hair} />
  <path d="M31 34q19-10 38 0" fill="none" stroke={EDGE} stroke-width="4" />
  <path
    d={shape}
    transform="translate(50 23) scale(.85)"
    fill={colour}
    stroke={EDGE}
    stroke-width="3"
    stroke-linejoin="round"
  />
</Frame>
