<!-- Rings around what somebody points at, on any game's board. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { sound } from '../../components/sound';
  import type { LiveTable } from '../table/table.svelte';
  import type { Ripple } from './multiplayer.svelte';
  import { speaker } from './speakers';

  let { table, ripple }: { table: LiveTable; ripple: Ripple } = $props();

  const { name, colour } = $derived.by(() => {
    const seat = table.view.seats.findIndex(({ person }) => person === ripple.person);
    return speaker(table, { seat: seat < 0 ? null : seat, name: '' });
  });
  let box = $state.raw<DOMRect>();
  let thing = $state('');

  function find(): Element | undefined {
    const pick = `[data-pick="${CSS.escape(ripple.pick)}"]`;
    const found = [`[data-board] ${pick}`, pick].flatMap((one) => [
      ...document.querySelectorAll(one),
    ]);
    return found.find((element) => !element.closest('[inert]'));
  }

  onMount(() => {
    const element = find();
    if (!element) return;
    thing = element.getAttribute('aria-label') ?? element.textContent;
    table.show([ripple.pick]);
    sound('tap');
    // The board may be panned under it.
    let frame = requestAnimationFrame(function track() {
      box = element.isConnected ? element.getBoundingClientRect() : undefined;
      frame = requestAnimationFrame(track);
    });
    return () => cancelAnimationFrame(frame);
  });
</script>

{#if box}
  <div
    style:--colour={colour}
    style:translate="{box.x + box.width / 2}px {box.y + box.height / 2}px"
    style:--size="{Math.min(Math.max(box.width, box.height, 44), 110)}px"
    data-ripple={ripple.pick}
  >
    <i></i><i></i>
    <b aria-hidden="true">{name}</b>
    <span class="unseen">{table.t('point-told', { name, thing })}</span>
  </div>
{/if}

<style>
  div {
    position: fixed;
    z-index: 7;
    inset: 0 auto auto 0;
    width: var(--size);
    height: var(--size);
    margin: calc(var(--size) / -2);
    pointer-events: none;
  }

  i {
    position: absolute;
    inset: 0;
    border: 5px solid var(--colour);
    border-radius: 50%;
    box-shadow:
      0 0 0 3px #fff,
      inset 0 0 0 3px #fff,
      0 0 14px 4px rgb(5 18 26 / 0.55);
  }

  i + i {
    animation: spread 1.1s ease-out 4;
  }

  b {
    position: absolute;
    bottom: calc(100% + 6px);
    left: 50%;
    max-width: 160px;
    padding: 2px 12px;
    overflow: hidden;
    border: 3px solid var(--colour);
    border-radius: 16px;
    background: var(--paper);
    box-shadow: var(--shadow-m);
    font-weight: 800;
    text-overflow: ellipsis;
    translate: -50%;
    white-space: nowrap;
  }

  @keyframes spread {
    to {
      opacity: 0;
      scale: 2.1;
    }
  }
</style>
