import type { Pandemic } from '../scene';

// Kept with its view, so that the Planner's tray closes as soon as anything happens.
let openedAt = $state.raw<Pandemic['view']>();

export const isTrayOpen = ({ view }: Pandemic) => openedAt === view;

export function setTrayOpen({ view }: Pandemic, open: boolean) {
  openedAt = open ? view : undefined;
}
