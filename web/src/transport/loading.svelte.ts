/** How far the static site has got with loading its engine. A server's pages have none to load. */
import { IS_SITE } from '../lib/router.svelte';

export const loading = $state({
  /** From 0 to 1. */
  share: 0,
  isDone: !IS_SITE,
  /** Whether everything is kept, so that the site would work with no network. */
  isKept: false,
});
