<svelte:options namespace="svg" />

<!-- Towers standing on y = 0. The same `seed` always gives the same town. -->
<script lang="ts">
  interface Props {
    seed: string;
    width: number;
    height: number;
    fill: string;
    /** The windows' colour; without it they are dark. */
    lights?: string;
  }

  let { seed, width, height, fill, lights }: Props = $props();

  const { walls, windows } = $derived.by(() => {
    let state = [...seed].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 65521, 7);
    const next = () => (state = (state * 16807) % 65521) / 65521;
    const pane = Math.ceil(height / 14);
    let [walls, windows] = ['', ''];
    for (let x = 0; x < width;) {
      const panes = 1 + Math.floor(3 * next());
      const wide = pane * (2 * panes + 1);
      const tall = Math.round(height * (0.25 + 0.6 * next()));
      const roofs = [
        `h${wide}`,
        `l${wide / 2} ${-2 * pane} ${wide / 2} ${2 * pane}`,
        `a1 1 0 0 1 ${wide} 0`,
        `h${pane}v${-2 * pane}h${wide - 2 * pane}v${2 * pane}h${pane}`,
      ];
      walls += `M${x} 0v${-tall}${roofs[Math.floor(roofs.length * next())]}V0z`;
      for (let y = pane - tall; y < -pane; y += 2 * pane) {
        for (let column = 0; column < panes; column++) {
          if (next() < 0.4)
            windows += `M${x + pane * (2 * column + 1)} ${y}h${pane}v${pane}h${-pane}z`;
        }
      }
      x += wide;
    }
    return { walls, windows };
  });
</script>

<path d={walls} {fill} />
{#if lights}<path d={windows} fill={lights} opacity=".85" />{/if}
