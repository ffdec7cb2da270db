<!-- The spinner, filling its box. With `spinning`, the needle turns before it stops on `result`. -->
<script lang="ts">
  import Frame from '../../../art/Frame.svelte';
  import Place from '../../../art/Place.svelte';
  import { EDGE, INK } from './peoples';
  import Sign from './Sign.svelte';

  interface Props {
    sectors: string[];
    result?: string;
    spinning?: boolean;
  }

  const { sectors, result, spinning = false }: Props = $props();

  const TINTS: Record<string, string> = {
    dolphin: '#c4ecff',
    shark: '#cdd3e0',
    octopus: '#ffdcb8',
    monster: '#d8f2ac',
  };

  const step = $derived(360 / sectors.length);
  const angle = $derived(result ? (sectors.indexOf(result) + 0.5) * step : 0);
  const wedge = $derived.by(() => {
    const [x, y] = [Math.sin, Math.cos].map((side) => 92 * side((step * Math.PI) / 360));
    return `M0 0 ${-x} ${-y}A92 92 0 0 1 ${x} ${-y}z`;
  });
  const faces = $derived(
    sectors.map((sector, index) => {
      const [animal, reach] = sector.split('_');
      return { animal, reach, turn: (index + 0.5) * step };
    }),
  );
  /** One large picture in the middle of each animal's sectors. */
  const pictures = $derived(
    [...new Set(faces.map(({ animal }) => animal))].map((animal) => {
      const own = faces.filter((face) => face.animal === animal);
      return { animal, turn: own.reduce((sum, { turn }) => sum + turn, 0) / own.length };
    }),
  );
</script>

<div class={['spinner', { spinning }]} style:--angle="{angle}deg" data-spinner={result}>
  <Frame width={200} height={200}>
    <Place x={100} y={100}>
      <circle r="96" fill="#b06a32" stroke="#5a3118" stroke-width="3" />
      {#each faces as { animal, turn } (turn)}
        <path d={wedge} transform="rotate({turn})" fill={TINTS[animal]} stroke={EDGE} />
      {/each}
      {#if result}
        <path
          class="chosen"
          d={wedge}
          transform="rotate({angle})"
          fill="#fff"
          stroke={INK}
          stroke-width="2"
        />
      {/if}
      {#each faces as { reach, turn } (turn)}
        <g transform="rotate({turn}) translate(0 -79) rotate({-turn})">
          {#if reach === 'dive'}
            <path
              d="M-8-6q4 3 8 0 4 3 8 0M0-2V8M-5 3l5 5 5-5"
              fill="none"
              stroke={INK}
              stroke-width="2.4"
              stroke-linecap="round"
            />
          {:else}
            <text y="6" fill={INK}>{reach}</text>
          {/if}
        </g>
      {/each}
      {#each pictures as { animal, turn } (animal)}
        <g transform="rotate({turn}) translate(0 -44) rotate({-turn}) scale(.7)">
          <Sign symbol={animal} />
        </g>
      {/each}
    </Place>
  </Frame>
  <svg class="needle" viewBox="-100 -100 200 200" aria-hidden="true">
    <path
      d="M0-70 8-52 2.5-54 5 16 0 12-5 16-2.5-54-8-52z"
      fill="#c81e3c"
      stroke={EDGE}
      stroke-width="1.5"
    />
    <circle r="7" fill="#e9a23b" stroke="#5a3118" stroke-width="2" />
  </svg>
</div>

<style>
  .spinner {
    position: relative;
    aspect-ratio: 1;
  }

  text {
    font-size: 18px;
    font-weight: 900;
    text-anchor: middle;
  }

  .needle {
    position: absolute;
    inset: 0;
    rotate: var(--angle);
  }

  .spinning .needle {
    animation: spin calc(3 * var(--beat)) cubic-bezier(0.15, 0.6, 0.25, 1);
  }

  .spinning .chosen {
    animation: wait calc(3 * var(--beat)) step-end;
  }

  @keyframes spin {
    from {
      rotate: -1080deg;
    }
  }

  @keyframes wait {
    from {
      opacity: 0;
    }
  }
</style>
