export const TREASURE_COLOURS: Record<string, string> = {
  earth: '#8a5cd0',
  wind: '#eeb02a',
  fire: '#e8492f',
  ocean: '#16a9c2',
};
