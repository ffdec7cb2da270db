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

// Asked while the page's data is still on its way, since it takes a tenth of a second.
const accelerated = hasGraphicsCard();

/** With no graphics card, each frame of a moving sea would keep a touch waiting. */
export function begin({ target }: AnimationEvent) {
  const endless = (target as Element).getAnimations({ subtree: true }).filter(isEndless);
  if (endless.length && !accelerated) {
    for (const animation of endless) animation.cancel();
  }
  stir();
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
