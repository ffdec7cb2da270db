<!-- The dunes behind the table. They darken as the storm picks up. -->
<script lang="ts">
  import Erg from './art/parts/Erg.svelte';
  import Frame from '../../art/Frame.svelte';
  import Sky from '../../art/Sky.svelte';
  import { trackOf, type Desert } from './scene';

  const { table }: { table: Desert } = $props();

  const gloom = $derived((table.scene.tick - 1) / trackOf(table).length);
</script>

<div aria-hidden="true">
  <Frame width={600} height={375} bleed>
    <Sky width={600} height={110} colours="#f09c60 #ffe4a8" />
    <Erg x={-230} y={90} size={1.8} />
  </Frame>
  <div class="night"></div>
  <div class="gloom" style:opacity={gloom}></div>
</div>

<style>
  div {
    position: absolute;
    inset: 0;
  }

  .night {
    background: light-dark(rgb(255 220 160 / 0.25), rgb(26 16 48 / 0.78));
  }

  .gloom {
    background: radial-gradient(rgb(110 40 20 / 0.3), rgb(50 14 20 / 0.75));
    transition: opacity calc(4 * var(--beat));
  }
</style>
