import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';
import type { Picker } from '../game';
import { stepFocus } from './arrows';

const MARKS = ['role', 'aria-label', 'aria-disabled', 'aria-pressed', 'data-pick'];

/** Makes an element a pick target, as `Table.pick` describes. */
export function target(picker: Picker, id: string, label: string): Attachment<Element> {
  return (element) => {
    element.setAttribute('role', 'button');
    element.setAttribute('aria-label', label);
    element.setAttribute('data-pick', id);

    $effect(() => {
      const lit = picker.lit.has(id);
      const picked = picker.picked.includes(id);
      element.toggleAttribute('data-lit', lit);
      element.toggleAttribute('data-picked', picked);
      element.setAttribute('aria-disabled', String(!lit && !picked));
      // Tab visits what can be played; the arrows visit everything.
      element.setAttribute('tabindex', lit || picked ? '0' : '-1');
      if (picked) element.setAttribute('aria-pressed', 'true');
      else element.removeAttribute('aria-pressed');
    });

    const stopClicks = on(element, 'click', () => picker.tap(id, element));
    const stopKeys = on(element, 'keydown', (event) => {
      const { key, repeat } = event as KeyboardEvent;
      if (key === 'Enter' || key === ' ') {
        event.preventDefault();
        if (!repeat) picker.tap(id, element);
      } else if (stepFocus(element, key)) {
        event.preventDefault();
      }
    });

    return () => {
      stopClicks();
      stopKeys();
      for (const mark of [...MARKS, 'data-lit', 'data-picked']) element.removeAttribute(mark);
      // Not removed: a target whose label changes is attached anew, and must keep the focus.
      element.setAttribute('tabindex', '-1');
    };
  };
}
