<!-- A box standing on its length of shelf, with its label hanging under it. -->
<script lang="ts">
  import { href } from '../../lib/router.svelte';
  import LearnLinks from '../learn/LearnLinks.svelte';
  import type { Box } from '../../components/game';
  import Icon from '../../components/ui/Icon.svelte';
  import { t } from '../../i18n/messages';
  import Facts from './Facts.svelte';
  import Lid from './Lid.svelte';

  let { box }: { box: Box } = $props();
</script>

<a href={href(`/new/${box.info.name}`)} data-game={box.info.name}>
  <div class="stand">
    <div class="box">
      <div class="edge" aria-hidden="true"><box.Cover /></div>
      <div class="front"><Lid {box} /></div>
    </div>
  </div>
  <div class="plank"></div>
  <div class="label panel">
    <h2 class="unseen">{box.words.t('title')}, {box.info.designer}</h2>
    <p>{box.words.t('tagline')}</p>
    <Facts info={box.info} />
    <span class="button primary">{t('box-play')}<Icon name="next" /></span>
  </div>
</a>
<div class="learn"><LearnLinks {box} /></div>

<style>
  a {
    display: flex;
    flex-direction: column;
    flex: 1;
    border-radius: var(--radius-m);
  }

  .learn {
    margin: var(--space-2) 6% 0;
  }

  .stand {
    position: relative;
    z-index: 1;
    padding: 3% 6% 0 13%;
    perspective: 1400px;
    perspective-origin: 50% 100%;
  }

  .box {
    position: relative;
    transform: rotateY(16deg);
    transform-style: preserve-3d;
    transition: transform 400ms var(--ease);
  }

  a:hover .box,
  a:focus-visible .box {
    transform: rotateY(9deg) translateZ(16px);
  }

  .front {
    position: relative;
    border-radius: 2px 5px 3px 2px;
    box-shadow: 14px 6px 26px rgb(8 24 32 / 0.35);
  }

  /* The light on a varnished lid. */
  .front::after {
    position: absolute;
    inset: 0;
    border-radius: inherit;
    background: linear-gradient(112deg, rgb(255 255 255 / 0.16), transparent 36%);
    box-shadow: inset 1px 1px 0 rgb(255 255 255 / 0.45);
    content: '';
  }

  /* The picture wraps round the side, in the shade. */
  .edge {
    position: absolute;
    inset: 0 100% 0 auto;
    width: 12%;
    overflow: hidden;
    transform: rotateY(-62deg);
    transform-origin: right;
  }

  .edge > :global(svg) {
    position: absolute;
    right: 0;
    width: auto;
    height: 100%;
    aspect-ratio: 4 / 3;
    filter: brightness(0.55);
    scale: -1 1;
  }

  .plank {
    position: relative;
    height: 34px;
    margin-top: -10px;
    border-radius: 3px 3px 6px 6px;
    background:
      repeating-linear-gradient(179.6deg, transparent 0 4px, rgb(60 30 8 / 0.09) 5px 6px),
      linear-gradient(#b98049, #dba869 15px, #f0c88d 16px, #a96b37 17px, #85502a);
    box-shadow: 0 12px 18px -4px rgb(8 24 32 / 0.45);
  }

  .label {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--space-3);
    align-items: center;
    justify-content: space-between;
    margin: 18px 6% 0;
    padding: var(--space-4) var(--space-4) 20px;
    text-align: center;
  }

  /* The two cords that it hangs by. */
  .label::before {
    position: absolute;
    inset: -18px 14% auto;
    height: 26px;
    border-inline: 3px solid #a9834a;
    content: '';
  }

  p {
    font: 550 1.1rem / 1.25 var(--font-title);
    text-wrap: balance;
  }

  .button {
    min-width: 170px;
    font-size: 1.1rem;
  }
</style>
