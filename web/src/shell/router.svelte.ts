/** `links` counts those opened over the page, whose fragment holds another deal or seat. */
export const route = $state({ path: location.pathname, links: 0 });

export function go(path: string) {
  history.pushState(null, '', path);
  route.path = location.pathname;
  if (location.hash) route.links++;
  scrollTo(0, 0);
}

/** Follows our own links without reloading, and leaves "open in a new tab" to the browser. */
export function followLink(event: MouseEvent) {
  const link = (event.target as Element).closest('a');
  if (!link || link.origin !== location.origin || link.matches('[download], [target]')) return;
  if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  go(link.pathname + link.hash);
}
