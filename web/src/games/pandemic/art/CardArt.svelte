<!-- A card's picture. A city has its disease's `colour`; any other card has a subject of its own. -->
<script lang="ts" module>
  import type { Component } from 'svelte';
  import { byId } from '../../../art/drawings';

  const EPIDEMICS =
    /^(epidemic|chronic|complex|government_i|rate_|slippery|hidden|unacc|uncounted)/;
  const SUBJECTS = byId(
    import.meta.glob<Component>('./events/*.svelte', { eager: true, import: 'default' }),
  );
</script>

<script lang="ts">
  import Frame from '../../../art/Frame.svelte';
  import Place from '../../../art/Place.svelte';
  import Rays from '../../../art/Rays.svelte';
  import Sky from '../../../art/Sky.svelte';
  import { DISEASES } from './palette';
  import Germ from './parts/Germ.svelte';
  import Shape from './parts/Shape.svelte';
  import Skyline from './parts/Skyline.svelte';

  interface Props {
    card: string;
    colour?: string;
    infection?: boolean;
    /** Low and wide, and cropped at the sides to fit. */
    ticket?: boolean;
  }

  let { card, colour, infection = false, ticket = false }: Props = $props();

  const Subject = $derived(SUBJECTS[card]);
  const { width, height, ground, y, size } = $derived(
    ticket
      ? { width: 160, height: 44, ground: 32, y: 14, size: 0.42 }
      : { width: 70, height: 100, ground: 80, y: colour ? 26 : 40, size: 1 },
  );
  const x = $derived(width / 2);
</script>

<Frame {width} {height} bleed>
  {#if colour}
    {const { main, light, deep } = $derived(DISEASES[colour])}
    <Sky
      {width}
      {height}
      colours={infection ? `#140c24 ${deep} ${main}` : `${main} ${main} ${light} ${light}`}
    />
    <Place x={0} y={ground}>
      <Skyline
        seed={card}
        {width}
        height={ticket ? 16 : 28}
        fill={infection ? '#0a0614' : deep}
        lights="#ffe9a8"
      />
    </Place>
    <rect y={ground} {width} height={height - ground} fill={deep} />
    <Place {x} {y} {size}>
      {#if infection}
        <!-- A ticket's middle is left for its city's cubes. -->
        <Place x={ticket ? -70 : 0} y={ticket ? -10 : 0} size={0.72}><Germ {colour} /></Place>
      {:else}
        <Shape {colour} size={ticket ? 2 : 1.4} />
      {/if}
    </Place>
  {:else}
    <Sky
      {width}
      {height}
      colours={card.startsWith('mutation')
        ? '#200838 #7028a8'
        : EPIDEMICS.test(card)
          ? '#3c0c3c #b02e42'
          : '#0c5458 #24b094'}
    />
    <Rays {x} {y} />
    <Place {x} {y} {size}><Subject /></Place>
  {/if}
</Frame>
