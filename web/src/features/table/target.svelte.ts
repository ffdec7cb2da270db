import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';
import type { Picker } from '../../components/game';
import { stepFocus } from './arrows';

const MARKS = [
  'role',
  'aria-label',
  'aria-disabled',
  'aria-pressed',
  'data-pick',
  'data-lit',
  'data-picked',
  'tabindex',
];

const attached = new WeakSet<Element>();

/**
 * A target whose label changes is attached anew. It keeps its marks in between, or it would lose
 * the focus and have all its art restyled twice.
 */
function release(element: Element) {
  attached.delete(element);
  queueMicrotask(() => {
    if (!attached.has(element)) for (const mark of MARKS) element.removeAttribute(mark);
  });
}

/** Makes an element a pick target, as `Table.pick` describes. */
export function target(
  picker: Picker,
  id: string,
  label: string,
  about?: () => string,
): Attachment<Element> {
  return (element) => {
    attached.add(element);
    element.setAttribute('role', 'button');
    element.setAttribute('aria-label', label);
    element.setAttribute('data-pick', id);

    $effect(() => {
      const lit = picker.lit.has(id);
      const picked = picker.picked.includes(id);
      if (lit) element.setAttribute('data-lit', picker.verbs(id).join(' '));
      else element.removeAttribute('data-lit');
      element.toggleAttribute('data-picked', picked);
      element.setAttribute('aria-disabled', String(!lit && !picked));
      // Tab visits what can be played; the arrows visit everything.
      const order = lit || picked ? '0' : '-1';
      // Even unchanged, it would restyle the page at once if the element has the focus.
      if (element.getAttribute('tabindex') !== order) element.setAttribute('tabindex', order);
      if (picked) element.setAttribute('aria-pressed', 'true');
      else element.removeAttribute('aria-pressed');
    });

    const tap = () => picker.tap(id, element, about?.());
    const stopClicks = on(element, 'click', tap);
    const stopKeys = on(element, 'keydown', (event) => {
      const { key, repeat } = event as KeyboardEvent;
      if (key === 'Enter' || key === ' ') {
        event.preventDefault();
        if (!repeat) tap();
      } else if (stepFocus(element, key)) {
        event.preventDefault();
      }
    });

    return () => {
      stopClicks();
      stopKeys();
      release(element);
    };
  };
}
