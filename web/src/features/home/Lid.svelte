<!-- A box's lid: the game's picture, with its title and its designer. -->
<script lang="ts">
  import type { Box } from '../../components/game';

  let { box }: { box: Box } = $props();
</script>

<div class="lid" aria-hidden="true">
  <box.Cover />
  <span class="title">{box.words.t('title')}</span>
  <span class="designer">{box.info.designer}</span>
</div>

<style>
  .lid {
    position: relative;
    overflow: hidden;
    aspect-ratio: 4 / 3;
    border-radius: inherit;
    color: #fff8e4;
    container-type: inline-size;
    text-align: center;
  }

  .lid > :global(svg) {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }

  span {
    position: absolute;
    inset-inline: 0;
  }

  .title {
    top: 0;
    padding: 3.5cqw 4cqw 9cqw;
    background: linear-gradient(rgb(6 22 34 / 0.5), transparent);
    font: 800 9cqw / 1 var(--font-title);
    font-variation-settings: 'SOFT' 100;
    text-shadow:
      0 0.5cqw 0 rgb(6 22 34 / 0.7),
      0 0 3cqw rgb(6 22 34 / 0.5);
  }

  .designer {
    bottom: 0;
    padding: 6cqw 0 3cqw;
    background: linear-gradient(transparent, rgb(6 22 34 / 0.65));
    font-size: 3cqw;
    font-weight: 800;
    letter-spacing: 0.24em;
    text-transform: uppercase;
  }
</style>
