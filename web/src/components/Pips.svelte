<!-- A count out of a few, such as actions left: full discs, then hollow ones. -->
<script lang="ts">
  interface Props {
    count: number;
    total: number;
    label: string;
    colour?: string;
    size?: number;
  }

  const { count, total, label, colour = 'var(--accent)', size = 13 }: Props = $props();
</script>

<span class="pips" role="img" aria-label={label} style:--pip={colour} style:font-size="{size}px">
  {#each { length: total }, index (index)}
    <span class={{ full: index < count }}></span>
  {/each}
</span>

<style>
  .pips {
    display: flex;
    gap: 0.25em;
  }

  .pips span {
    width: 1em;
    height: 1em;
    border: 1px solid color-mix(in srgb, var(--ink) 45%, transparent);
    border-radius: 50%;
    transition: background-color var(--beat);
  }

  .full {
    background: radial-gradient(circle at 35% 30%, #fff8, transparent 55%) var(--pip);
  }
</style>
