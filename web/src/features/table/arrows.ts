const DIRECTIONS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

// Something straight ahead beats something nearer but off to one side.
const SIDEWAYS_PENALTY = 3;

function centre(element: Element): [number, number] {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** Moves the focus to the nearest pick target that way. Returns whether the key is an arrow. */
export function stepFocus(from: Element, key: string): boolean {
  if (!(key in DIRECTIONS)) return false;
  const [right, down] = DIRECTIONS[key];
  const [fromX, fromY] = centre(from);
  let nearest: HTMLElement | SVGElement | undefined;
  let shortest = Infinity;
  for (const element of document.querySelectorAll<HTMLElement | SVGElement>('[data-pick]')) {
    if (element.closest('[inert]')) continue;
    const [x, y] = centre(element);
    const ahead = (x - fromX) * right + (y - fromY) * down;
    const aside = Math.abs((x - fromX) * down - (y - fromY) * right);
    const distance = ahead + aside * SIDEWAYS_PENALTY;
    if (ahead > 4 && distance < shortest) [nearest, shortest] = [element, distance];
  }
  nearest?.focus();
  return true;
}
