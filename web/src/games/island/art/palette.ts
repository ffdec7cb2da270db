/** Pawn colours, as the rules name them. */
export const ROLE_COLOURS: Record<string, string> = {
  diver: '#30364a',
  engineer: '#e03e36',
  explorer: '#2b9e52',
  messenger: '#a9b2c0',
  navigator: '#f7c425',
  pilot: '#2b7de3',
};

export const TREASURE_COLOURS: Record<string, string> = {
  earth: '#8a5cd0',
  wind: '#eeb02a',
  fire: '#e8492f',
  ocean: '#16a9c2',
};

/** What to draw with on a role's colour: white would wash out on the two pale ones. */
export function inkOn(role: string): string {
  return role === 'navigator' || role === 'messenger' ? '#2a2f42' : '#fff';
}
