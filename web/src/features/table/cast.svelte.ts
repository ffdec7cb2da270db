import type { Lineup } from '../../transport/types';
import type { OpenBox } from '../../components/game';
import type { Namer } from '../../i18n/messages';
import { namer, nameSeat, seatId, type SeatName } from '../../components/names';
import type { Playback } from './playback.svelte';

/** What a table's seats are called, kept in step with their names and roles. */
export class Cast {
  readonly names: Record<string, SeatName>;
  readonly namer: Namer;
  /** What they were called, from each place in the log where a seat changed hands. */
  readonly past: { since: number; namer: Namer }[];

  constructor({ game, words }: OpenBox, playback: Playback) {
    // Compared as text, so that a new scene with the same cast doesn't reword the whole table.
    const personas = $derived(
      JSON.stringify(playback.view.seats.map((_, n) => game.persona(playback.scene, seatId(n)))),
    );
    const present = $derived(JSON.stringify(playback.view.seats.map(({ name }) => name)));
    const lineups = $derived(JSON.stringify(playback.view.lineups));

    function cast(names: string[]): Record<string, SeatName> {
      const parts: string[] = JSON.parse(personas);
      return Object.fromEntries(
        names.map((name, n) => [seatId(n), nameSeat(words, n, name, parts[n])]),
      );
    }

    function recall({ since, names, stand_ins }: Lineup) {
      const told = names.map((name, n) =>
        name && stand_ins.includes(n) ? words.t('seat-stand-in', { name }) : name,
      );
      return { since, namer: namer(words, game, cast(told)) };
    }

    this.names = $derived(cast(JSON.parse(present)));
    this.namer = $derived(namer(words, game, this.names));
    this.past = $derived(JSON.parse(lineups).map(recall));
  }

  namerAt(place: number): Namer {
    return (this.past.findLast(({ since }) => since <= place) ?? this.past[0] ?? this).namer;
  }
}
