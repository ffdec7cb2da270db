/**
 * Makes a doubled tap, click or key count once, on every page.
 *
 * The first press may have changed what is under the finger, so presses are compared by place and
 * time, not by target. A press anywhere else is taken at once, which keeps quick play quick. A
 * control that is meant to be pressed in a run, and loses nothing by it, opts out with
 * `data-repeats`.
 */

// From one press's end to the next one's start. A double tap takes about half of this.
const DOUBLE_MS = 350;
// How far a second press strays, in CSS pixels.
const MOUSE_SLIP = 8;
const FINGER_SLIP = 28;

// A label passes its click on to its field, and a double click selects a word.
const CLICKED_FREELY = '[data-repeats], input, label, select, textarea';

let lastClick: MouseEvent | undefined;
let lastKey: KeyboardEvent | undefined;
let pointer = { isMouse: false, isDouble: false };
let isKeyDouble = false;

const isIn = ({ target }: Event, selector: string) =>
  target instanceof Element && target.closest(selector) !== null;

function swallow(event: Event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function onpointerdown(event: PointerEvent) {
  const isMouse = event.pointerType === 'mouse';
  const isDouble =
    lastClick !== undefined &&
    event.timeStamp - lastClick.timeStamp < DOUBLE_MS &&
    Math.hypot(event.clientX - lastClick.clientX, event.clientY - lastClick.clientY) <
      (isMouse ? MOUSE_SLIP : FINGER_SLIP);
  pointer = { isMouse, isDouble };
  // Or it would close the menu that the first press opened. It may still begin a drag.
  if (isDouble && !isIn(event, CLICKED_FREELY)) event.stopImmediatePropagation();
}

/** The system's own idea of a double click counts too: some people have slowed it down. */
const isSecond = (event: MouseEvent) =>
  lastClick !== undefined &&
  (pointer.isDouble || (pointer.isMouse && event.detail === 2)) &&
  !isIn(event, CLICKED_FREELY);

function onmousedown(event: MouseEvent) {
  // The focus stays where the first press put it.
  if (isSecond(event)) event.preventDefault();
}

function onclick(event: MouseEvent) {
  // A key's click has been judged as a key, and a script's is meant.
  if (event.detail === 0) return;
  if (isSecond(event)) swallow(event);
  else lastClick = isIn(event, CLICKED_FREELY) ? undefined : event;
  pointer.isDouble = false;
  lastKey = undefined;
}

function onkeydown(event: KeyboardEvent) {
  const isPress =
    event.key === 'Enter' || (event.key === ' ' && isIn(event, 'button, [data-pick]'));
  const isAgain =
    event.repeat || (lastKey?.key === event.key && event.timeStamp - lastKey.timeStamp < DOUBLE_MS);
  isKeyDouble = isPress && isAgain && !isIn(event, '[data-repeats], textarea');
  if (isKeyDouble) swallow(event);
  else lastKey = event;
  // A held Space still clicks once, when it is let go.
  if (event.repeat) isKeyDouble = false;
}

function onkeyup(event: KeyboardEvent) {
  // Space clicks a button on its way up.
  if (isKeyDouble && event.key === ' ') swallow(event);
}

export function ignoreDoublePresses() {
  addEventListener('pointerdown', onpointerdown, true);
  addEventListener('mousedown', onmousedown, true);
  addEventListener('click', onclick, true);
  addEventListener('keydown', onkeydown, true);
  addEventListener('keyup', onkeyup, true);
}
