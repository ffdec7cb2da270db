<script lang="ts">
  import { select } from 'd3-selection';
  import { zoom, zoomIdentity } from 'd3-zoom';
  import { untrack, type Snippet } from 'svelte';
  import Icon from '../ui/Icon.svelte';
  import { t } from '../words';
  import { confined, extentOf, framing, type Sought } from './framing';

  interface Props {
    roomy: boolean;
    sought?: Sought;
    onzoom: (scale: number) => void;
    children: Snippet;
  }

  let { roomy, sought, onzoom, children }: Props = $props();

  const CLOSEST = 4;
  const CLOSE = 2;
  // A mouse slips this many pixels in an honest click. For a finger, the browser decides.
  const SLIP = 8;

  let frame: HTMLDivElement;
  let content: HTMLDivElement;
  let gliding = $state(false);
  let width = $state(0);
  let height = $state(0);
  let view = $state.raw(zoomIdentity);
  const zoomed = $derived(view.k > 1);

  const behaviour = zoom<HTMLDivElement, unknown>()
    .scaleExtent([1, CLOSEST])
    .clickDistance(SLIP)
    .on('zoom', ({ transform, sourceEvent }) => {
      view = transform;
      onzoom(transform.k);
      // Under a finger the board must not lag.
      gliding = !sourceEvent;
    });

  $effect(() => {
    const size: [number, number] = [width, height];
    behaviour.constrain((wanted) => confined(wanted, size));
    // Two quick taps are two picks, not a zoom.
    select(frame).call(behaviour).on('dblclick.zoom', null).call(behaviour.transform, zoomIdentity);
  });

  function show({ places, scale }: Sought) {
    // All is in sight, and measuring would lay the page out an extra time.
    if (roomy && !zoomed) return;
    const extent = extentOf(places, content);
    const wanted = extent && framing(view, extent, [width, height], roomy ? undefined : scale);
    if (wanted) behaviour.transform(select(frame), wanted);
  }

  // A new size resets the zoom, so the place is sought again.
  $effect(() => {
    if (sought && width && height) untrack(() => show(sought));
  });

  function onfocusin({ target }: FocusEvent) {
    if (target instanceof Element && target.matches(':focus-visible')) show({ places: [target] });
  }
</script>

<div
  class="frame"
  bind:this={frame}
  bind:clientWidth={width}
  bind:clientHeight={height}
  {onfocusin}
>
  <div
    class={['content', { gliding }]}
    bind:this={content}
    style:transform="translate({view.x}px, {view.y}px) scale({view.k})"
  >
    {@render children()}
  </div>
</div>

{#if zoomed || !roomy}
  <button
    class="button round"
    aria-label={t(zoomed ? 'zoom-out' : 'zoom-in')}
    data-control={zoomed ? 'whole-board' : 'zoom'}
    onclick={() => behaviour.scaleTo(select(frame), zoomed ? 1 : CLOSE)}
  >
    <Icon name={zoomed ? 'zoomOut' : 'zoomIn'} />
  </button>
{/if}

<style>
  .frame,
  .content {
    position: absolute;
    inset: 0;
  }

  .frame {
    overflow: clip;
    touch-action: none;
  }

  .content {
    transform-origin: 0 0;
  }

  .gliding {
    transition: transform var(--beat) var(--ease);
  }

  button {
    position: absolute;
    right: var(--space-2);
    bottom: var(--space-1);
  }
</style>
