/** Stills endless animations while nothing happens, since each of their frames costs battery. */

const QUIET_TIME = 4000;

let timer: number | undefined;
let stilled: Animation[] = [];

const isEndless = ({ effect }: Animation) => effect?.getTiming().iterations === Infinity;

function hasGraphicsCard(): boolean {
  const gl = document.createElement('canvas').getContext('webgl');
  const info = gl?.getExtension('WEBGL_debug_renderer_info');
  const renderer = info ? gl?.getParameter(info.UNMASKED_RENDERER_WEBGL) : '';
  return gl !== null && !/swiftshader|llvmpipe|basic render/i.test(renderer);
}

/** With no graphics card, each frame of a moving sea would keep a touch waiting. */
export function allowEndlessAnimations() {
  document.documentElement.style.setProperty('--endless', hasGraphicsCard() ? 'infinite' : '0');
}

function still() {
  stilled = document.getAnimations().filter(isEndless);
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
