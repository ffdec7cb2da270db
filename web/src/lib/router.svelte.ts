/**
 * The app's addresses. A page is named by a path such as `/t/ID`, whatever folder the app is in.
 *
 * A static host has no file at such a path, so the static site keeps it in the query: `?/t/ID`.
 */
export const IS_SITE = import.meta.env.MODE === 'site';

// This script is in `assets/`.
const script = import.meta.url;
/** The app's folder, with its last slash. */
// eslint-disable-next-line svelte/prefer-svelte-reactivity -- It is read once, and never changed.
export const BASE = new URL(import.meta.env.DEV ? '/' : '..', script);

/** A page's address. `path` may end in a fragment. */
export function href(path: string): string {
  return BASE.pathname + (IS_SITE && path !== '/' ? `?${path}` : path.slice(1));
}

/** The address of a file that is served beside the app. */
export const fileHref = (name: string) => BASE.pathname + name;

function pathOf({ pathname, search }: Pick<URL, 'pathname' | 'search'>): string {
  if (!IS_SITE) return pathname.slice(BASE.pathname.length - 1);
  // A chat program may have escaped the slashes, and added parameters of its own.
  return [...new URLSearchParams(search).keys()].find((key) => key.startsWith('/')) ?? '/';
}

/** `links` counts those opened over the page, whose fragment holds another deal or seat. */
export const route = $state({ path: pathOf(location), links: 0 });

export const followHistory = () => void (route.path = pathOf(location));

export function go(path: string) {
  history.pushState(null, '', href(path));
  followHistory();
  if (location.hash) route.links++;
  scrollTo(0, 0);
}

/** Shows another page in place of this one, or this one without its fragment. */
export function replace(path = route.path) {
  history.replaceState(null, '', href(path));
  followHistory();
}

/** Follows our own links without reloading, and leaves "open in a new tab" to the browser. */
export function followLink(event: MouseEvent) {
  const link = (event.target as Element).closest('a');
  if (!link || link.origin !== location.origin || link.matches('[download], [target]')) return;
  if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  go(pathOf(link) + link.hash);
}
