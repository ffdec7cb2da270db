<!-- The sand on a tile: a pale drift, or a dark heap with a cross once it blocks the way. -->
<script lang="ts">
  import Dune from '../art/parts/Dune.svelte';
  import Frame from '../../../art/Frame.svelte';
  import Glyph from '../../../art/Glyph.svelte';
  import Shade from '../../../art/Shade.svelte';
  import Print from '../../../components/Print.svelte';
  const { sand, blocked }: { sand: number; blocked: boolean } = $props();

  /** Each marker after the second adds a ridge, as far as there is room. */
  const RIDGES = 3;
</script>

{#if sand > 0}
  <div class={['sand', { barred: blocked }]} aria-hidden="true">
    {#key blocked}
      <div class="heap">
        <Frame bleed>
          {#if blocked}
            <rect width="100" height="100" fill="#301408" opacity=".5" />
            {#each { length: Math.min(sand - 2, RIDGES) }, ridge (ridge)}
              <Dune
                x={[82, 16, 56][ridge]}
                y={[36, 38, 24][ridge]}
                size={1.1}
                light="#a8683c"
                dark="#6c3820"
              />
            {/each}
            <Shade d="M0 50C20 44 30 18 50 14c18 6 30 30 50 36v50H0z" colours="#b87844 #6c3820" />
            <path
              d="M50 14c18 6 30 30 50 36v50H56C84 66 36 46 50 14"
              fill="#301408"
              opacity=".35"
            />
            <path
              d="M32 34l36 36M68 34 32 70"
              stroke="#301408"
              stroke-width="14"
              stroke-linecap="round"
            />
            <path
              d="M32 34l36 36M68 34 32 70"
              stroke="#fff0d0"
              stroke-width="9"
              stroke-linecap="round"
            />
          {:else}
            <path
              d="M0 60C14 56 20 44 32 44c16 2 26 22 44 20q14-2 24-8v44H0z"
              fill="#7c4424"
              opacity=".4"
            />
            <Shade
              d="M0 64C14 60 20 47 32 47c16 2 26 23 44 21q14-2 24-8v40H0z"
              colours="#fff8dc #f8dc9c"
            />
            <path
              d="M32 47c16 2 26 23 44 21q14-2 24-8v40H44C62 76 28 66 32 47"
              fill="#d8a458"
              opacity=".4"
            />
            <path
              d="M14 68h0M24 60h0M52 72h0M66 80h0M84 74h0M44 86h0M76 90h0M58 50h0M82 54h0M10 50h0"
              stroke="#c88c48"
              stroke-width="1.6"
              stroke-linecap="round"
            />
          {/if}
        </Frame>
      </div>
    {/key}
    {#key sand}<span class={{ blocked }} data-piece>
        <Glyph name="heap" /><b><Print text={sand} /></b>
      </span>{/key}
  </div>
{/if}

<style>
  .sand,
  .heap {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: 100% / 100%;
    overflow: hidden;
    border-radius: inherit;
  }

  .barred::after {
    position: absolute;
    inset: 0;
    border: 0.3em solid #e0402c;
    border-radius: inherit;
    box-shadow: inset 0 0 0.6em #301408;
    content: '';
  }

  .heap,
  span {
    animation: fall var(--beat) var(--ease);
  }

  span {
    position: absolute;
    z-index: 1;
    inset: auto auto 0.3em 0.3em;
    display: flex;
    align-items: center;
    justify-content: center;
    width: 3.1em;
    height: 2.2em;
    border-radius: 0.75em;
    background: #64341c;
    color: #fff6df;
    --glyph: 1.35em;
  }

  .blocked {
    background: #c42818;
    box-shadow: inset 0 0 0 0.13em #fff6df;
  }

  b {
    font-size: 1.65em;
    font-weight: 900;
    line-height: 1;
  }

  @keyframes fall {
    from {
      opacity: 0;
      translate: 0 -1.5em;
    }
  }
</style>
