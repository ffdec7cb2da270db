<svelte:options namespace="svg" />

<!-- Under the cities: a ring where an event strikes, and an outbreak running down its links. -->
<script lang="ts">
  import { DISEASES } from '../art/palette';
  import type { Pandemic } from '../scene';
  import { PLACES, route } from './chart';

  const { table }: { table: Pandemic } = $props();

  const CHAIN = ['outbreak', 'spread', 'chained', 'spread_prevented'];
  const RINGS: Record<string, string | undefined> = {
    infection_drawn: '#fff',
    epidemic_struck: '#ff6c54',
    outbreak: '#ff6c54',
    spread: '#ff6c54',
    prevented: '#7cf0b0',
    spread_prevented: '#7cf0b0',
    treated: '#7cf0b0',
    medic_cleared: '#7cf0b0',
    contained: '#7cf0b0',
    sampled: '#7cf0b0',
    cube_removed: '#7cf0b0',
    bottom_drawn: '#e0b0ff',
    peek_seen: '#fff',
    built: '#fff',
  };

  const { frame, log } = $derived(table);
  // The whole chain so far stays drawn until it ends.
  const chain = $derived(
    frame && CHAIN.includes(frame.code)
      ? log.slice(log.findLastIndex(({ code }) => !CHAIN.includes(code)) + 1)
      : [],
  );
</script>

<g fill="none" pointer-events="none">
  {#each chain as { code, args }, index (index)}
    {#if code === 'outbreak'}
      {const [cx, cy] = $derived(PLACES[args.city as string])}
      <circle {cx} {cy} r="27" fill="#ff503070" stroke="#ff6c54" stroke-width="2" />
    {:else}
      <path
        d={route(args.from as string, args.to as string)}
        pathLength="1"
        stroke={DISEASES[args.colour as string].light}
        class={{ stopped: code === 'spread_prevented' }}
      />
    {/if}
  {/each}
  {#key frame}
    {#if frame && RINGS[frame.code] && frame.args.city !== 'mutation'}
      {const place = $derived(PLACES[(frame.args.city ?? frame.args.to) as string])}
      <g transform="translate({place.join()})" stroke={RINGS[frame.code]}>
        {#each frame.code === 'outbreak' ? [50, 80, 110] : [42] as r (r)}
          <circle class="ring" {r} />
        {/each}
      </g>
    {/if}
  {/key}
</g>

<style>
  path {
    animation: run var(--beat) ease-in;
    stroke-dasharray: 1;
    stroke-linecap: round;
    stroke-width: 5px;
  }

  .stopped {
    stroke-dasharray: 0.6 1;
    stroke-width: 3px;
  }

  .ring {
    animation: widen calc(1.8 * var(--beat)) ease-out;
    opacity: 0.35;
    stroke-width: 4px;
  }

  @keyframes run {
    from {
      stroke-dashoffset: 1;
    }
  }

  @keyframes widen {
    from {
      opacity: 1;
      scale: 0.2;
    }
  }
</style>
