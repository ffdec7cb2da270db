<script lang="ts">
  import { href } from '../../lib/router.svelte';
  import { setupPath } from '../setup/draft';
  import Icon from '../../components/ui/Icon.svelte';
  import Leaflet from '../../components/ui/Leaflet.svelte';
  import { t } from '../../i18n/messages';
  import type { Book } from './library';
  import Rulebook from './Rulebook.svelte';

  let { book }: { book: Book } = $props();

  const { info, words } = $derived(book.box);
</script>

<Leaflet title={t('rules.title', { title: words.t('title') })} width={1080}>
  <Rulebook {book} />
  <div class="next">
    <a class="button large" href={href(`/learn/${info.name}`)}><Icon name="bulb" />{t('learn')}</a>
    <a class="button large primary" href={href(setupPath(info))}>
      {t('box-play')}<Icon name="next" />
    </a>
  </div>
</Leaflet>

<style>
  .next {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-3);
    justify-content: center;
    padding: var(--space-4) var(--space-4) var(--space-6);
  }
</style>
