/** All far from ochre, so that a clue's line shows on the dunes. */
export const PART_COLOURS: Record<string, string> = {
  propeller: '#0b8f7c',
  engine: '#3558c8',
  solar_crystal: '#dc2f4c',
  navigation_deck: '#8f3cb8',
};
