<!-- A host who has no seat has no seat's link to change device by. -->
<script lang="ts">
  import { api } from '../../api/client';
  import type { LiveTable } from '../table/table.svelte';
  import { Errand } from './errand.svelte';
  import Invitation from './Invitation.svelte';
  import { personalLink } from './links';
  import Trouble from './Trouble.svelte';

  let { table, link }: { table: LiveTable; link: string } = $props();

  const { t, company } = $derived(table);
  const errand = new Errand();
  let code = $state<string>();

  async function makeLink() {
    if (company.key) ({ code } = await api.hostCode(company.key));
  }
</script>

<button class="button" data-control="host-link" onclick={() => errand.run(makeLink)}>
  {t('host-move')}
</button>
{#if code}
  <div {@attach (element) => element.scrollIntoView({ block: 'nearest' })}>
    <Invitation
      link={personalLink(link, { seat: 'host', code })}
      title={t('link-personal')}
      hint={t('link-personal.host-hint')}
    />
  </div>
{/if}
<Trouble {table} {errand} />
