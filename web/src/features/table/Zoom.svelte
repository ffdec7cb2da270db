<script lang="ts">
  import { select } from 'd3-selection';
  import { zoom, zoomIdentity } from 'd3-zoom';
  import { untrack, type Snippet } from 'svelte';
  import { confined, extentOf, framing, resized, type Sought } from './framing';

  interface Props {
    /** Whether the whole board is large enough to play on, so that it never zooms in by itself. */
    roomy: boolean;
    sought?: Sought;
    onzoom: (scale: number) => void;
    children: Snippet;
  }

  let { roomy, sought, onzoom, children }: Props = $props();

  const CLOSEST = 6;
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
  /** The last place sought, if the player has since chosen another view. */
  let overruled: Sought | undefined;

  const behaviour = zoom<HTMLDivElement, unknown>()
    .scaleExtent([1, CLOSEST])
    .clickDistance(SLIP)
    .on('zoom', ({ transform, sourceEvent }) => {
      view = transform;
      onzoom(transform.k);
      // Under a finger the board must not lag.
      gliding = !sourceEvent;
      if (sourceEvent) overruled = sought;
    });

  $effect(() => {
    // Two quick taps are two picks, not a zoom.
    select(frame).call(behaviour).on('dblclick.zoom', null);
  });

  $effect(() => {
    if (roomy) untrack(() => behaviour.transform(select(frame), zoomIdentity));
  });

  // A message or a tray may take some of the board's height, which must not lose the view.
  let size: [number, number] = [0, 0];
  $effect(() => {
    const before = size;
    size = [width, height];
    behaviour.constrain((wanted) => confined(wanted, size));
    untrack(() => behaviour.transform(select(frame), resized(view, before, size)));
  });

  /** Shows the whole board, or closes in on where the play is. */
  export function toggle() {
    overruled = sought;
    if (zoomed) return behaviour.transform(select(frame), zoomIdentity);
    const extent = sought && extentOf(sought.places, content);
    const wanted = extent && framing(view, extent, size, sought?.scale ?? CLOSE);
    if (wanted && wanted.k >= CLOSE) behaviour.transform(select(frame), wanted);
    else behaviour.scaleTo(select(frame), CLOSE);
  }

  function show({ places, scale }: Sought) {
    // All is in sight, and measuring would lay the page out an extra time.
    if (roomy && !zoomed) return;
    const extent = extentOf(places, content);
    const wanted = extent && framing(view, extent, [width, height], roomy ? undefined : scale);
    if (wanted) behaviour.transform(select(frame), wanted);
  }

  // At a new size, the place may be out of sight again.
  $effect(() => {
    if (sought && sought !== overruled && width && height) untrack(() => show(sought));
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
</style>
