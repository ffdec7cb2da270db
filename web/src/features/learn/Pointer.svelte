<!-- Rings what the lesson speaks of, with an arrow if it is to be touched. Touches pass through. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import type { Table } from '../../components/game';

  /** `shown` is what an explanation points at. Without it, what is lit is to be touched. */
  let { table, shown }: { table: Table; shown?: string[] } = $props();

  // Long enough for a sheet to slide or a pawn to land.
  const SETTLING = 1200;
  const ARROW = 46;

  const selector = (id: string) => (id.startsWith('[') ? id : `[data-pick="${id}"]`);
  const lit = $derived([...table.picker.lit]);
  const touchable = $derived(lit.map((id) => `${selector(id)}[data-lit]`));
  const selectors = $derived(shown?.map(selector) ?? touchable);

  let rings = $state.raw<ReturnType<typeof ringOf>[]>([]);
  let request = 0;

  /** A pawn is both on the board and on its player's panel: the board comes first. */
  const find = (selector: string) =>
    [...document.querySelectorAll<HTMLElement>(selector)].find(
      (element) => !element.closest('[inert]') && element.getClientRects().length > 0,
    );

  /** A zoomed board leaves some things outside its box. */
  function inSight(element: HTMLElement): boolean {
    const box = element.closest('[data-board]')?.getBoundingClientRect();
    const { left, right, top, bottom } = element.getBoundingClientRect();
    return !box || (right > box.left && left < box.right && bottom > box.top && top < box.bottom);
  }

  function ringOf(element: HTMLElement) {
    const { x, y, width, height } = element.getBoundingClientRect();
    // Over one of the prompt's buttons, the arrow would hide the sentence.
    const from = element.matches('.button') ? 'left' : y < ARROW ? 'under' : 'over';
    return { x, y, width, height, from };
  }

  /** Follows things for as long as they may be moving, and then rests. */
  function track() {
    const until = performance.now() + SETTLING;
    const measure = () => {
      const found = selectors
        .flatMap((selector) => find(selector) ?? [])
        .filter(inSight)
        .map(ringOf);
      if (JSON.stringify(found) !== JSON.stringify(rings)) rings = found;
      if (performance.now() < until) request = requestAnimationFrame(measure);
    };
    cancelAnimationFrame(request);
    request = requestAnimationFrame(measure);
  }

  function lead(things: string[], next: string | undefined) {
    table.show(things.filter((id) => !id.startsWith('[')));
    const element = next ? find(next) : undefined;
    element?.scrollIntoView({ block: 'nearest' });
    if (document.querySelector(':focus-visible')) element?.focus();
    track();
  }

  // Once the targets have marked themselves, a sheet has opened and the board has chosen its view.
  $effect(() => {
    const timer = setTimeout(lead, 0, shown ?? lit, touchable[0]);
    return () => clearTimeout(timer);
  });

  onDestroy(() => cancelAnimationFrame(request));
</script>

<svelte:window
  onresize={track}
  onscrollcapture={track}
  onwheelcapture={track}
  onclickcapture={track}
  onfocusin={track}
  onpointermovecapture={({ buttons }) => buttons && track()}
/>

{#key selectors.join()}
  {#each rings as { x, y, width, height, from }, index (index)}
    <div
      class={['ring', from, { touch: !shown }]}
      style:left="{x}px"
      style:top="{y}px"
      style:width="{width}px"
      style:height="{height}px"
      data-pointer
    >
      {#if !shown}
        <svg viewBox="0 0 32 34" aria-hidden="true"><path d="M11 2h10v13h8L16 31 3 15h8Z" /></svg>
      {/if}
    </div>
  {/each}
{/key}

<style>
  .ring {
    position: fixed;
    z-index: 10;
    border-radius: 12px;
    outline: 3px dashed #c2185b;
    outline-offset: 1px;
    box-shadow: 0 0 0 5px #fff;
    pointer-events: none;
    animation: close-in 420ms var(--ease);
  }

  .touch {
    outline-style: solid;
  }

  svg {
    position: absolute;
    bottom: calc(100% + 2px);
    left: calc(50% - 16px);
    width: 32px;
    fill: #c2185b;
    stroke: #fff;
    stroke-linejoin: round;
    stroke-width: 2.5;
    animation: nod 450ms ease-in-out 12 alternate;
  }

  .under svg {
    top: calc(100% + 2px);
    rotate: 180deg;
  }

  .left svg {
    bottom: calc(50% - 17px);
    left: -18px;
    rotate: -90deg;
  }

  @keyframes nod {
    to {
      transform: translateY(-8px);
    }
  }

  @keyframes close-in {
    from {
      opacity: 0;
      scale: 1.4;
    }
  }
</style>
