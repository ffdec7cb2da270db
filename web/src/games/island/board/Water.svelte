<!-- The sea climbing over a tile. Its crest tells a flooded tile by shape, not only by colour. -->
<script lang="ts">
  const { risen }: { risen: boolean } = $props();

  const CREST = `M0 8q12.5 -7 25 0${'t25 0'.repeat(7)}`;
  const GLINTS = [18, 68, 118, 168]
    .map((x) => `M${x} 27q4 -3 8 0t8 0M${x - 16} 44q4 -3 8 0t8 0`)
    .join('');
</script>

<div class={['water', { risen }]}>
  <svg class="far" viewBox="0 0 200 100"><path d="{CREST}V100H0Z" /></svg>
  <svg class="near" viewBox="0 0 200 100">
    <path d="{CREST}V100H0Z" />
    <path class="crest" d={CREST} />
    <path class="glints" d={GLINTS} />
  </svg>
</div>

<style>
  .water {
    position: absolute;
    inset: 0;
    background: rgb(30 130 210 / 0.3);
    visibility: hidden;
    transition:
      translate calc(2 * var(--beat)) var(--ease),
      visibility calc(2 * var(--beat));
    translate: 0 100%;
  }

  .risen {
    visibility: visible;
    translate: none;
  }

  svg {
    position: absolute;
    left: 0;
    width: 200%;
  }

  .risen svg {
    animation: roll 5s linear var(--endless);
  }

  .far {
    top: 14%;
    margin-left: -20%;
    fill: rgb(90 200 245 / 0.45);
  }

  .risen .far {
    animation-direction: reverse;
    animation-duration: 8s;
  }

  .near {
    top: 21%;
    fill: rgb(8 92 184 / 0.6);
  }

  .crest,
  .glints {
    fill: none;
    stroke: #eafcff;
    stroke-linecap: round;
    stroke-width: 2.6;
  }

  .glints {
    opacity: 0.55;
    stroke-width: 1.6;
  }

  @keyframes roll {
    to {
      translate: -25% 0;
    }
  }
</style>
