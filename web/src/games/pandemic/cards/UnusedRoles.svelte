<!-- The roles that New Assignment can give. -->
<script lang="ts">
  import RoleArt from '../art/RoleArt.svelte';
  import type { Pandemic } from '../scene';
  import { named } from '../scene';

  const { table }: { table: Pandemic } = $props();

  const { t } = $derived(table);
  const roles = $derived(named(table.picker.lit, 'role'));
</script>

{#if roles.length}
  <section class={{ panel: !table.compact }} aria-label={t('tray-role')}>
    {#each roles as role (role)}
      {const about = $derived(t('role-about', { role }))}
      <div title={about} {@attach table.pick(`role:${role}`, about, () => about)}>
        <span><RoleArt value={role} /></span>{t(`role-${role}`)}
      </div>
    {/each}
  </section>
{/if}

<style>
  section {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(112px, 1fr));
    gap: 6px;
    padding: 3px;
  }

  .panel {
    padding: var(--space-3);
  }

  div {
    display: grid;
    grid-template: var(--target) / 32px minmax(0, 1fr);
    gap: 3px;
    align-items: center;
    padding-inline: 3px;
    border-radius: 7px;
    background: var(--paper);
    box-shadow: 0 0 0 2px var(--lit);
    color: var(--ink);
    font: 800 0.625rem / 1.1 var(--font-text);
  }

  span {
    height: 32px;
  }
</style>
