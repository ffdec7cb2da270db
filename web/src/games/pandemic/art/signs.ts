/** The game's small signs, each about 24 wide around the origin. */
export const SIGNS: Record<string, string> = {
  plane: 'M12 0q0 2-4 2H4l-6 9h-3l3-9h-5l-2 3h-3l2-5-2-5h3l2 3h5l-3-9h3l6 9h4q4 0 4 2',
  burst: 'M0-12l3 6 6-3-2 6 5 3-5 3 2 6-6-3-3 6-3-6-6 3 2-6-5-3 5-3-2-6 6 3z',
  tick: 'M-10 1l3-3 4.5 4.5L7-8l3 3L-2.5 8.5z',
  moon: 'M2-11A11 11 0 1 0 11 3 9 9 0 0 1 2-11',
  contingency_planner: 'M-8-11H8v22L0 5l-8 6z',
  dispatcher: 'M-11-8H3v-4l8 6.5L3 1v-4h-14zM11 3H-3v-4l-8 6.5L-3 12V8h14z',
  medic: 'M0 10C-17-2-7-15 0-6 7-15 17-2 0 10',
  operations_expert: 'M-10-10H6l5 4v3H3v14h-6V-3h-7z',
  quarantine_specialist: 'M0-12l10 4C10 2 7 8 0 12-7 8-10 2-10-8z',
  researcher: 'M-1-6v16q-5-3-11-2V-8q6-1 11 2M1-6v16q5-3 11-2V-8Q6-9 1-6',
  scientist: 'M-5-11H5v3H3v5l7 11q1 3-2 3H-8q-3 0-2-3l7-11v-5h-2z',
};
