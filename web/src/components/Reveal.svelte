<!-- A drawn card turning face up. Key it on the event, so that each draw turns its own card. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    caption: string;
    alarming?: boolean;
    back: Snippet;
    children: Snippet;
  }

  const { caption, alarming = false, back, children }: Props = $props();
</script>

<!-- The log already tells a screen reader. -->
<div class="reveal" aria-hidden="true">
  <div class="card">
    <div class="side back">{@render back()}</div>
    <div class="side">{@render children()}</div>
  </div>
  <p class={{ alarming }}>{caption}</p>
</div>

<style>
  .reveal {
    display: grid;
    gap: var(--space-2);
    justify-items: center;
    perspective: 700px;
  }

  .card {
    position: relative;
    width: var(--card-width, 150px);
    aspect-ratio: 7 / 10;
    animation: turn var(--beat) ease-out;
    transform-style: preserve-3d;
  }

  .side {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: 100% / 100%;
    overflow: hidden;
    border-radius: 10% / 7%;
    backface-visibility: hidden;
    box-shadow: var(--shadow-m);
  }

  .back {
    transform: rotateY(180deg);
  }

  p {
    max-width: calc(1.7 * var(--card-width, 150px));
    padding: 5px var(--space-3);
    border-radius: var(--radius-m);
    background: #10303c;
    box-shadow: var(--shadow-m);
    color: #fff;
    font-size: var(--text-s);
    font-weight: 800;
    line-height: 1.2;
    text-align: center;
  }

  .alarming {
    background: var(--alarm);
  }

  @keyframes turn {
    from {
      transform: translateX(40%) scale(0.6) rotateY(180deg);
    }
  }
</style>
