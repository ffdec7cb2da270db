/** Lays out the badges of a plan's steps and of the risks. Lengths are in a board's pixels. */
import type { RiskMap } from '../../transport/types';
import type { Room } from './room';
import type { Box, Spot, Survey } from './spots';

export interface StepMark {
  spot: Spot;
  box: Box;
  text: string;
}

export interface RiskMark {
  place: string;
  spot: Spot;
  box: Box;
  told: RiskMap['risks'];
  /** Where there is no room for its figures, a risk shrinks to a dot. */
  fits: boolean;
}

/** A step's badge with its rim, in ems. */
export const BADGE = 2.1;
// Likewise: a further character of a step's, a risk's badge, and a dot.
const LETTER = 0.5;
const [WIDE, TALL, DOT] = [4.2, 1.6, 0.85];
// In badges: any farther, and a figure would seem to be another place's.
const NEAR = 1.9;
// Unless there are few, lesser odds would bury the board under badges.
const LEAST = 0.02;
const FEW = 10;

/** `ends` has each step's last spot, if it has one and is yet to be played. */
export function stepMarks(ends: (Spot | undefined)[], room: Room, em: number): StepMark[] {
  const stops = new Map(ends.flatMap((spot) => (spot ? [[spot.place, spot]] : [])));
  return [...stops.values()].map((spot) => {
    const text = ends.flatMap((end, n) => (end?.place === spot.place ? n + 1 : [])).join(' · ');
    const [width, height] = [(BADGE + LETTER * (text.length - 1)) * em, BADGE * em];
    return { spot, text, box: room.take(spot, width, height) ?? { ...spot, width, height } };
  });
}

/** The gravest get their room first. Each place tells its `most` gravest risks. */
export function riskMarks(
  { risks, kinds }: RiskMap,
  { spots }: Survey,
  room: Room,
  em: number,
  most: number,
): RiskMark[] {
  const placed = risks.filter(({ place }) => place);
  const gravestFirst = placed
    .filter(({ chance }) => chance >= LEAST || placed.length <= FEW)
    .toSorted((a, b) => kinds.indexOf(a.kind) - kinds.indexOf(b.kind) || b.chance - a.chance);
  return [...new Set(gravestFirst.map(({ place }) => place))].flatMap((place) => {
    const spot = spots[place];
    if (!spot) return [];
    const told = gravestFirst.filter((risk) => risk.place === place).slice(0, most);
    const whole = room.take(spot, WIDE * em, told.length * TALL * em, NEAR);
    const box = whole ?? room.take(spot, DOT * em, told.length * DOT * em);
    return box ? [{ place, spot, box, told, fits: whole !== undefined }] : [];
  });
}
