<!-- The cards whose effect holds now. -->
<script lang="ts">
  import Explained from '../../../components/Explained.svelte';
  import Sign from '../art/Sign.svelte';
  import type { Pandemic } from '../scene';

  const { table }: { table: Pandemic } = $props();

  const { scene, components, t } = $derived(table);
  const lasting = $derived(
    components.lasting_effects.filter((card) => scene.virulent_done?.includes(card)),
  );
  const helping = $derived(
    Object.entries({
      one_quiet_night: scene.quiet_night,
      commercial_travel_ban: scene.ban,
      mobile_hospital: scene.hospital,
      special_orders: scene.orders?.length,
    }).flatMap(([card, holds]) => (holds ? [card] : [])),
  );
</script>

{#if lasting.length || helping.length}
  <ul data-effects>
    {#each [...lasting, ...helping] as card (card)}
      <li class={{ bad: lasting.includes(card) }}>
        <Explained {table} text="{t(`card-${card}`)}. {t(`card-${card}.effect`)}">
          <span>
            <Sign
              name={lasting.includes(card) ? 'burst' : card === 'one_quiet_night' ? 'moon' : 'tick'}
            />
            {card === 'one_quiet_night' ? t('night-pending') : t(`card-${card}.short`)}
          </span>
        </Explained>
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
  }

  li {
    border-radius: var(--radius-m);
    background: #0c5458;
    color: #fff3c0;
    font-size: var(--text-xs);
    font-weight: 800;
  }

  .bad {
    background: #7c1c38;
  }

  span {
    display: flex;
    gap: var(--space-1);
    align-items: center;
    padding: var(--space-1) var(--space-2);
  }
</style>
