/**
 * Keeps a keyboard player near the next thing to touch: in mid-move, or when what had the focus
 * has gone, as a played card does.
 */
export function leadFocus(midMove: boolean) {
  const here = document.activeElement;
  const lost = here === document.body;
  if (!lost && !(midMove && here?.matches('[data-pick]:not([data-lit])'))) return;
  const lit = document.querySelectorAll<HTMLElement | SVGElement>('[data-lit]');
  [...lit].find((element) => !element.closest('[inert]'))?.focus();
}
