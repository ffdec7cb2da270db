/** Stills endless animations while nothing happens, since each of their frames costs battery. */

const QUIET_TIME = 4000;

let timer: number | undefined;
let stilled: Animation[] = [];

function still() {
  stilled = document
    .getAnimations()
    .filter(({ effect }) => effect?.getTiming().iterations === Infinity);
  for (const animation of stilled) animation.pause();
}

/** Says that something has happened: a touch, a key, or a new animation. */
export function stir() {
  // One whose element has gone meanwhile is idle, and must stay so.
  for (const animation of stilled) if (animation.playState === 'paused') animation.play();
  stilled = [];
  clearTimeout(timer);
  timer = setTimeout(still, QUIET_TIME);
}
