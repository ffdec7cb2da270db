<!-- A host who has no seat has no seat's link to change device by. -->
<script lang="ts">
  import { api } from '../../transport/api';
  import type { LiveTable } from '../table/table.svelte';
  import { RequestQueue } from './request-queue.svelte';
  import Invitation from './Invitation.svelte';
  import { personalLink } from './links';
  import Trouble from './Trouble.svelte';

  let { table, link }: { table: LiveTable; link: string } = $props();

  const { t, multiplayer } = $derived(table);
  const requests = new RequestQueue();
  let code = $state<string>();

  async function makeLink() {
    if (multiplayer.key) ({ code } = await api.hostCode(multiplayer.key));
  }
</script>

<button class="button" data-control="host-link" onclick={() => requests.run(makeLink)}>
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
<Trouble {table} {requests} />
