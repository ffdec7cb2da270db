import { standOf } from '../../../components/stands';
import { lyingOn } from '../../../components/team';
import type { Desert } from '../scene';

/** Where a pawn or a part stands among the others on its tile. */
export function standOn({ pawns, parts }: Desert['scene'], cell: string, thing: string) {
  const things = [...lyingOn(pawns, cell), ...lyingOn(parts, cell)];
  return standOf(things.indexOf(thing), things.length);
}
