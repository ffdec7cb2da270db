<svelte:options namespace="svg" />

<!-- A sea of dunes, 600 wide, whose horizon is at the origin's height. -->
<script lang="ts">
  import Dune from './Dune.svelte';
  import Place from '../../../../art/Place.svelte';
  import Shade from '../../../../art/Shade.svelte';
  import type { Spot } from '../../../../art/Place.svelte';

  let spot: Spot = $props();
</script>

<Place {...spot}>
  <Shade d="M0 0h600v160H0z" colours="#f4c078 #c87430" />
  {#each [40, 190, 350, 530] as x (x)}
    <Dune {x} y={4} size={1.5 - (x % 3) * 0.3} light="#f8cc88" dark="#e4a464" />
  {/each}
  <Dune x={110} y={52} size={2.4} />
  <Dune x={450} y={58} size={2.8} />
  <Dune x={270} y={104} size={3.4} light="#e89c48" dark="#b05c2c" />
  <Dune x={0} y={128} size={3.2} light="#d88438" dark="#8c4428" />
  <Dune x={570} y={130} size={3.2} light="#d88438" dark="#8c4428" />
</Place>
