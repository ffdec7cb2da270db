/** Pawn colours, as the rules name them. */
export const ROLE_COLOURS: Record<string, string> = {
  archeologist: '#e03e36',
  climber: '#30364a',
  explorer: '#2b9e52',
  meteorologist: '#e4e8f0',
  navigator: '#f7c425',
  water_carrier: '#2b7de3',
};

/** All far from ochre, so that a clue's line shows on the dunes. */
export const PART_COLOURS: Record<string, string> = {
  propeller: '#0b8f7c',
  engine: '#3558c8',
  solar_crystal: '#dc2f4c',
  navigation_deck: '#8f3cb8',
};

/** What to draw with on a role's colour: white would wash out on the two pale ones. */
export function inkOn(role: string): string {
  return role === 'navigator' || role === 'meteorologist' ? '#2a2f42' : '#fff';
}
