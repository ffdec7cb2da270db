import type { Popup } from './picker.svelte';

/** A question opens at the spot that was touched. Anything else is a message, under the prompt. */
export const asks = (popup: Popup | null) => popup?.kind === 'menu' || popup?.kind === 'warning';
