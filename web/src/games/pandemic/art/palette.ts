interface Disease {
  main: string;
  /** Shows against the night, which black itself doesn't. */
  light: string;
  deep: string;
  /** Readable on `main`. */
  ink: string;
  /** A drop, a triangle, a square, a star or a cross, about 20 wide around the origin. */
  shape: string;
}

export const DISEASES: Record<string, Disease> = {
  blue: {
    main: '#2472e8',
    light: '#8cc4ff',
    deep: '#12357e',
    ink: '#fff',
    shape: 'M0-11C3-6 8-2 8 3A8 7.5 0 0 1-8 3C-8-2-3-6 0-11',
  },
  yellow: {
    main: '#f2c81e',
    light: '#fff09a',
    deep: '#7a5a06',
    ink: '#33260a',
    shape: 'M0-10.5 10.5 8h-21z',
  },
  black: {
    main: '#2c2a38',
    light: '#c9c6dc',
    deep: '#121119',
    ink: '#fff',
    shape: 'M-7.5-7.5h15v15h-15z',
  },
  red: {
    main: '#dc2f3e',
    light: '#ff9c9c',
    deep: '#701020',
    ink: '#fff',
    shape: 'M0-11l3.2 6.9 7.5.9-5.5 5.2 1.4 7.5L0 5.8l-6.6 3.7L-5.2 2l-5.5-5.2 7.5-.9z',
  },
  purple: {
    main: '#9038d0',
    light: '#e0b0ff',
    deep: '#48146c',
    ink: '#fff',
    shape: 'M-3.5-11h7v7.5H11v7H3.5V11h-7V3.5H-11v-7h7.5z',
  },
};
