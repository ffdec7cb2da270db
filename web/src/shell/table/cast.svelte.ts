import type { OpenBox } from '../library';
import type { Namer } from '../words';
import { namer, nameSeat, seatId, type SeatName } from './names';
import type { Playback } from './playback.svelte';

interface Part {
  name: string;
  persona?: string;
}

/** What a table's seats are called, kept in step with their names and roles. */
export class Cast {
  readonly names: Record<string, SeatName>;
  readonly namer: Namer;

  constructor({ game, words }: OpenBox, playback: Playback) {
    const partOf = ({ name }: Part, index: number): Part => ({
      name,
      persona: game.persona(playback.scene, seatId(index)),
    });
    const entry = ({ name, persona }: Part, index: number) => [
      seatId(index),
      nameSeat(words, index, name, persona),
    ];
    // Compared as text, so that a new scene with the same cast doesn't reword the whole table.
    const parts = $derived(JSON.stringify(playback.view.seats.map(partOf)));
    this.names = $derived(Object.fromEntries(JSON.parse(parts).map(entry)));
    this.namer = $derived(namer(words, game, this.names));
  }
}
