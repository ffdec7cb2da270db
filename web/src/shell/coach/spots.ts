/** Where things lie on a game's board, in percent, so that marks follow its zoom. */
export interface Spot {
  x: number;
  y: number;
  label: string;
}

export function spotOf(pick: string, layer: Element): Spot | undefined {
  const element = layer.parentElement?.querySelector(`[data-pick="${CSS.escape(pick)}"]`);
  if (!element) return;
  const [box, frame] = [element.getBoundingClientRect(), layer.getBoundingClientRect()];
  return {
    x: (100 * (box.x + box.width / 2 - frame.x)) / frame.width,
    y: (100 * (box.y + box.height / 2 - frame.y)) / frame.height,
    label: element.getAttribute('aria-label') ?? '',
  };
}
