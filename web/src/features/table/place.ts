import type { Attachment } from 'svelte/attachments';

const MARGIN = 8;
const GAP = 10;
// The tip keeps clear of the rounded corners.
const CORNER = 22;

const clamp = (value: number, low: number, high: number) => Math.max(low, Math.min(value, high));

/** Puts a popup over a spot, or under it where there is no room; with no spot, in the middle. */
export function beside(spot?: Element): Attachment<HTMLElement> {
  return (popup) => {
    const { offsetWidth: width, offsetHeight: height, style } = popup;
    const box = spot?.isConnected ? spot.getBoundingClientRect() : undefined;
    if (!box) {
      style.left = `${(innerWidth - width) / 2}px`;
      style.top = `${(innerHeight - height) / 2}px`;
      return;
    }
    const middle = box.x + box.width / 2;
    const left = clamp(middle - width / 2, MARGIN, innerWidth - width - MARGIN);
    // A phone's hand lies under the prompt, which must stay readable.
    const prompt = document
      .querySelector('[data-prompt]')
      ?.closest('section')
      ?.getBoundingClientRect();
    const underPrompt = prompt && prompt.bottom <= box.top && prompt.left <= box.left;
    const over = (underPrompt ? prompt.top : box.top) - GAP - height;
    const top = over >= MARGIN ? over : box.bottom + GAP;
    style.left = `${left}px`;
    style.top = `${clamp(top, MARGIN, innerHeight - height - MARGIN)}px`;
    style.setProperty('--tip', `${clamp(middle - left, CORNER, width - CORNER)}px`);
    popup.dataset.side = over >= MARGIN ? 'over' : 'under';
  };
}
