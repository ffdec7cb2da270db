/** The card on top of each discard pile, read from the log. */
import type { Message } from '../../../components/game';

function treasureCardOf({ code, args }: Message) {
  if (code === 'discarded') return args.card;
  if (code === 'captured') return args.treasure;
  if (code === 'sandbagged') return 'sandbags';
  if (code === 'lifted' || code === 'took_off') return 'helicopter_lift';
  return code === 'waters_rose' ? 'waters_rise' : undefined;
}

export function lastTreasureCard(log: readonly Message[]): string | undefined {
  const event = log.findLast(treasureCardOf);
  return event && String(treasureCardOf(event));
}

/** A tile that sinks takes its card out of the game. */
export function lastFloodCard(log: readonly Message[]): string | undefined {
  return log.findLast(({ code }) => code === 'flooded')?.args.tile.toString();
}
