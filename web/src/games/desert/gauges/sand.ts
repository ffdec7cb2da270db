/** From here on, one bad turn may use all the sand. */
export const LOW_SAND = 10;
