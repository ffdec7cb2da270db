<script lang="ts">
  import { select } from 'd3-selection';
  import { zoom, zoomIdentity } from 'd3-zoom';
  import type { Snippet } from 'svelte';
  import Icon from '../ui/Icon.svelte';
  import { t } from '../words';

  let { roomy, children }: { roomy: boolean; children: Snippet } = $props();

  const CLOSEST = 4;
  const CLOSE = 2;
  // A finger slips this many pixels in an honest tap.
  const SLIP = 8;

  let frame: HTMLDivElement;
  let width = $state(0);
  let height = $state(0);
  let view = $state.raw(zoomIdentity);
  const zoomed = $derived(view.k > 1);

  const behaviour = zoom<HTMLDivElement, unknown>()
    .scaleExtent([1, CLOSEST])
    .clickDistance(SLIP)
    .on('zoom', ({ transform }) => (view = transform));

  $effect(() => {
    behaviour.translateExtent([
      [0, 0],
      [width, height],
    ]);
    // Two quick taps are two picks, not a zoom.
    select(frame).call(behaviour).on('dblclick.zoom', null).call(behaviour.transform, zoomIdentity);
  });

  /** Brings what the keyboard reaches into view. */
  function onfocusin({ target }: FocusEvent) {
    if (!zoomed || !(target instanceof Element) || !target.matches(':focus-visible')) return;
    const box = target.getBoundingClientRect();
    const { x, y } = frame.getBoundingClientRect();
    const centre = view.invert([box.x + box.width / 2 - x, box.y + box.height / 2 - y]);
    behaviour.translateTo(select(frame), ...centre);
  }
</script>

<div
  class="frame"
  bind:this={frame}
  bind:clientWidth={width}
  bind:clientHeight={height}
  {onfocusin}
>
  <div class="content" style:transform="translate({view.x}px, {view.y}px) scale({view.k})">
    {@render children()}
  </div>
</div>

{#if zoomed || !roomy}
  <button
    class="button round"
    aria-label={t(zoomed ? 'zoom-out' : 'zoom-in')}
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

  button {
    position: absolute;
    right: var(--space-2);
    bottom: var(--space-1);
  }
</style>
