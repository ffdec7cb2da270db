<!-- A track that a marker climbs, one tick at a time, towards a last tick that loses the game. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    /** What is printed on each tick before the last. */
    ticks: readonly (string | number)[];
    /** The marker's tick, from 1. */
    level: number;
    /** The level in words, for a screen reader. */
    reading: string;
    slim?: boolean;
    last: Snippet;
  }

  const { label, ticks, level, reading, slim = false, last }: Props = $props();
  const length = $derived(ticks.length + 1);
</script>

<div
  class={['meter', { slim }]}
  role="meter"
  aria-label={label}
  aria-valuemin={1}
  aria-valuemax={length}
  aria-valuenow={level}
  aria-valuetext={reading}
  style:--length={length}
  style:--level={level}
>
  <div class="filled"></div>
  {#each ticks as tick, index (index)}
    <span class={{ reached: index < level, step: index > 0 && tick !== ticks[index - 1] }}>
      {tick}
    </span>
  {/each}
  <span class="last">{@render last()}</span>
  <div class="marker"></div>
</div>

<style>
  .meter {
    position: relative;
    display: grid;
    grid-template-columns: repeat(var(--length), 1fr);
    height: 36px;
    border-radius: 10px;
    background: var(--paper-sunk);
    box-shadow: inset 0 1px 4px rgb(0 0 0 / 0.28);
  }

  .slim {
    height: 22px;
  }

  .filled {
    position: absolute;
    inset: 0 auto 0 0;
    width: calc(100% * var(--level) / var(--length));
    border-radius: 10px 0 0 10px;
    background: var(--meter, #0b6673);
    transition: width calc(2 * var(--beat)) var(--ease);
  }

  span {
    position: relative;
    display: grid;
    place-items: center;
    color: var(--ink-soft);
    font-size: var(--text-s);
    font-weight: 800;
  }

  .reached {
    color: #fff;
  }

  .step {
    border-left: 1.5px solid color-mix(in srgb, currentColor 35%, transparent);
  }

  .last {
    border-radius: 0 10px 10px 0;
    background: var(--alarm);
    color: #fff;
  }

  .marker {
    position: absolute;
    inset: -4px auto -4px calc(100% * (var(--level) - 1) / var(--length) - 2px);
    width: calc(100% / var(--length) + 4px);
    border: 3px solid #e8503a;
    border-radius: 9px;
    box-shadow:
      inset 0 0 0 1.5px #fff,
      var(--shadow-s);
    transition: left calc(2 * var(--beat)) var(--ease);
  }
</style>
