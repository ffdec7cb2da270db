/** What this browser remembers. Storage may be forbidden or damaged; play goes on without it. */

export function recall(name: string): Record<string, unknown> {
  try {
    return { ...JSON.parse(localStorage.getItem(`rescapes.${name}`) ?? '{}') };
  } catch {
    return {};
  }
}

/** Returns whether the value will outlive the page. */
export function remember(name: string, value: object): boolean {
  try {
    localStorage.setItem(`rescapes.${name}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
