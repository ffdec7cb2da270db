/** Where things lie on a game's board, in percent, so that marks follow its zoom. */
export interface Spot {
  x: number;
  y: number;
  label: string;
}

/** A board gives `data-spot` to a thing that only a later step can pick. */
export function spotOf(pick: string, layer: Element): Spot | undefined {
  const name = CSS.escape(pick);
  const element = layer.parentElement?.querySelector(
    `[data-pick="${name}"], [data-spot="${name}"]`,
  );
  if (!element) return;
  const [box, frame] = [element.getBoundingClientRect(), layer.getBoundingClientRect()];
  return {
    x: (100 * (box.x + box.width / 2 - frame.x)) / frame.width,
    y: (100 * (box.y + box.height / 2 - frame.y)) / frame.height,
    label: element.getAttribute('aria-label') ?? '',
  };
}
