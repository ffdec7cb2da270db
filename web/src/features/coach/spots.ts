/** Where things lie on a game's board, in its pixels when it isn't zoomed. */
export interface Point {
  x: number;
  y: number;
}

/** Around its middle. */
export interface Box extends Point {
  width: number;
  height: number;
}

export interface Spot extends Point {
  /** The pick of the place where it is. */
  place: string;
  label: string;
}

export interface Survey {
  spots: Record<string, Spot | undefined>;
  /** What a mark must never hide: whatever the board gives `data-piece`. */
  pieces: Box[];
  /** What a mark had better not hide: `data-label`. */
  labels: Box[];
  /** Where a link leaves by the board's edge: `data-from` one place, `data-to` another. */
  exits: Record<string, Point | undefined>;
}

/**
 * A board gives `data-spot` to a thing that only a later step can pick, and `data-at` to a piece,
 * whose marks then go to that place.
 */
export function survey(picks: string[], layer: HTMLElement): Survey {
  const frame = layer.getBoundingClientRect();
  const scale = frame.width / layer.offsetWidth;
  const all = (selector: string) => [...(layer.parentElement?.querySelectorAll(selector) ?? [])];
  const find = (pick: string) =>
    all(`[data-pick="${CSS.escape(pick)}"], [data-spot="${CSS.escape(pick)}"]`).find(
      (element) => !element.hasAttribute('data-to'),
    );

  function boxOf(element: Element): Box {
    const { x, y, width, height } = element.getBoundingClientRect();
    return {
      x: (x + width / 2 - frame.x) / scale,
      y: (y + height / 2 - frame.y) / scale,
      width: width / scale,
      height: height / scale,
    };
  }

  function spotOf(pick: string): Spot | undefined {
    const thing = find(pick);
    if (!thing) return undefined;
    const place = thing.closest('[data-at]')?.getAttribute('data-at') ?? pick;
    const label = thing.getAttribute('aria-label') ?? '';
    return { ...boxOf(find(place) ?? thing), place, label };
  }

  return {
    spots: Object.fromEntries(picks.map((pick) => [pick, spotOf(pick)])),
    pieces: all('[data-piece]').map(boxOf),
    labels: all('[data-label]').map(boxOf),
    exits: Object.fromEntries(
      all('[data-to]').map((exit) => [
        `${exit.getAttribute('data-from')} ${exit.getAttribute('data-to')}`,
        boxOf(exit),
      ]),
    ),
  };
}

/** A path's way on from one spot to the next, by the board's edges if they are linked that way. */
export function lineTo({ exits }: Survey, from: Spot, to: Spot): string {
  const [out, back] = [exits[`${from.place} ${to.place}`], exits[`${to.place} ${from.place}`]];
  return `${out && back ? `L${out.x} ${out.y}M${back.x} ${back.y}` : ''}L${to.x} ${to.y}`;
}
