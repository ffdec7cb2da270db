<!-- The flying machine as it is put together, and what is known of each of its parts. -->
<script lang="ts">
  import Glyph from '../../../art/Glyph.svelte';
  import MachineArt from '../art/MachineArt.svelte';
  import PartArt from '../art/PartArt.svelte';
  import { PART_COLOURS } from '../art/palette';
  import { partStatus, type Desert } from '../scene';

  const { table }: { table: Desert } = $props();

  const { scene } = $derived(table);
</script>

{#if !table.folded}<div class="hangar"><MachineArt parts={scene.taken} /></div>{/if}
<ul class={{ folded: table.folded }}>
  {#each table.components.parts as part (part)}
    {const taken = $derived(scene.taken.includes(part))}
    {const { row, column } = $derived(scene.clues[part])}
    {const status = $derived(partStatus(table, part))}
    <li class={{ taken }} style:--colour={PART_COLOURS[part]}>
      <div class="niche" {@attach table.pick(`part:${part}`, status, () => status)}>
        <PartArt {part} />
      </div>
      <span aria-hidden="true">
        {#if taken}
          <Glyph name="check" />
        {:else}
          {scene.parts[part] ?? `${row ?? '?'} ${column ?? '?'}`}
        {/if}
      </span>
    </li>
  {/each}
</ul>

<style>
  .hangar {
    display: grid;
    grid-template: 100% / 100%;
    height: 108px;
    padding: 2px;
    border-radius: 10px;
    background: linear-gradient(#a8dce8, #ffe8b8 78%, #eeb060 78%, #d88c40);
  }

  ul {
    display: flex;
    justify-content: space-between;
  }

  li {
    position: relative;
  }

  .niche {
    display: grid;
    grid-template: 100% / 100%;
    width: 60px;
    height: 44px;
    padding: 4px 22px 4px 2px;
    border-radius: 10px;
    background: color-mix(in srgb, var(--colour) 12%, var(--paper-sunk));
  }

  .taken .niche {
    background: color-mix(in srgb, var(--colour) 20%, #fff);
    box-shadow: inset 0 0 0 2px var(--colour);
  }

  .niche:global([data-lit]) {
    background: radial-gradient(#fff, var(--lit));
    box-shadow:
      0 0 0 2px var(--lit-deep),
      0 0 14px 3px var(--lit);
  }

  span {
    position: absolute;
    inset: auto 1px 1px auto;
    display: grid;
    place-content: center;
    min-width: 24px;
    height: 16px;
    border-radius: 8px;
    background: color-mix(in srgb, var(--colour), #000 20%);
    color: #fff;
    font: 800 var(--text-xs) / 1 var(--font-text);
    pointer-events: none;
  }

  .folded .niche {
    width: 48px;
    padding: 2px 10px 8px 2px;
  }
</style>
