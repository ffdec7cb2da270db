/** The game's small signs, each about 24 wide around the origin. */
export const SIGNS: Record<string, string> = {
  plane: 'M12 0q0 2-4 2H4l-6 9h-3l3-9h-5l-2 3h-3l2-5-2-5h3l2 3h5l-3-9h3l6 9h4q4 0 4 2',
  burst: 'M0-12l3 6 6-3-2 6 5 3-5 3 2 6-6-3-3 6-3-6-6 3 2-6-5-3 5-3-2-6 6 3z',
  tick: 'M-10 1l3-3 4.5 4.5L7-8l3 3L-2.5 8.5z',
  moon: 'M2-11A11 11 0 1 0 11 3 9 9 0 0 1 2-11',
  shield: 'M0-12l10 4C10 2 7 8 0 12-7 8-10 2-10-8z',
};
