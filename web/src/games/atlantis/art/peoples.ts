/** Each seat's colour, and the shape of its pawns' heads: about 24 wide, around the origin. */
export const PEOPLES: Record<string, { colour: string; shape: string }> = {
  p1: { colour: '#e5383b', shape: 'M0-11a11 11 0 1 0 0 22 11 11 0 0 0 0-22' },
  p2: { colour: '#2f62ee', shape: 'M-10-10h20v20h-20z' },
  p3: {
    colour: '#12a04a',
    shape: 'M0-14l5 7.5 9 2.5-5.8 7 .5 9L0 8.8-8.7 12l.5-9L-14-4l9-2.5z',
  },
  p4: { colour: '#b53fd6', shape: 'M0-14.5 13.5 9.5h-27z' },
};

export const INK = '#14213a';
export const EDGE = '#fffaf0';
