<svelte:options namespace="svg" />

<!-- A pawn, about 28 x 40 around the origin. A swimmer shows only its head and arms. -->
<script lang="ts">
  import { EDGE, INK, PEOPLES } from './peoples';

  interface Props {
    seat: string;
    swimming?: boolean;
    /** With its eyes shut. */
    resting?: boolean;
  }

  const { seat, swimming = false, resting = false }: Props = $props();

  const TUNIC = 'M-5 0-12 7l2.5 3L-7 8l-2 10q9 3 18 0L7 8l2.5 2L12 7 5 0z';
  const ARMS = 'M-6 13Q-17 11-19-1l4.5-1Q-13 6-6 7H6q7-1 8.5-9L19-1Q17 11 6 13z';

  const { colour, shape } = $derived(PEOPLES[seat]);
  const body = $derived(swimming ? ARMS : TUNIC);
  const head = $derived(`translate(0 ${swimming ? -1 : -8})`);
</script>

<g stroke-linejoin="round" stroke-linecap="round">
  {#if swimming}
    <ellipse cy="11" rx="21" ry="7" fill="#bff4ff" fill-opacity=".45" stroke="#e8fdff" />
  {:else}
    <ellipse cy="19" rx="13" ry="4" fill={INK} opacity=".35" />
  {/if}
  <g stroke={EDGE} stroke-width="5"><path d={body} /><path d={shape} transform={head} /></g>
  <path d={body} fill={colour} stroke={INK} stroke-width="1.3" />
  {#if !swimming}<path d="M-7 12q7 2 14 0" fill="none" stroke={EDGE} stroke-width="1.6" />{/if}
  <g transform={head}>
    <path d={shape} fill={colour} stroke={INK} stroke-width="1.4" />
    {#if resting}
      <path d="M-6 0q2 2 4 0M2 0q2 2 4 0" fill="none" stroke="#fff" stroke-width="1.6" />
    {:else}
      <path d="M-3.5-.5v.8M3.5-.5v.8" stroke="#fff" stroke-width="5" />
      <path d="M-3.2.2h0M3.2.2h0" stroke={INK} stroke-width="2.6" />
    {/if}
    <path d="M-2.5 5q2.5 2 5 0" fill="none" stroke="#fff" stroke-width="1.2" />
  </g>
  {#if swimming}
    <path
      d="M-15 12q4 4 7.5 0 4 4 7.5 0 4 4 7.5 0 4 4 7.5 0"
      fill="none"
      stroke="#fff"
      stroke-width="3"
    />
  {/if}
</g>
