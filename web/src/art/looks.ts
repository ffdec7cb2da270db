import type { Component } from 'svelte';
import NoPower from './NoPower.svelte';
import { byId } from './drawings';

/** How a role is drawn. */
export interface Look {
  colour: string;
  /** What to draw with on that colour, if white would wash out. */
  ink?: string;
  /** Tells the pawn apart without colour: a path about 24 wide around the origin. */
  sign: string;
  Portrait?: Component;
}

export type Looks = Record<string, Look>;

const NO_POWER: Look = {
  colour: '#7c6cb4',
  sign: 'M-7 0a7 7 0 0 0 14 0 7 7 0 0 0-14 0',
  Portrait: NoPower,
};

/** Gives each role the portrait whose file bears its name. */
export function portrayed(looks: Looks, files: Record<string, Component>): Looks {
  const portraits = byId(files);
  const own = Object.entries(looks).map(([role, look]) => [
    role,
    { ...look, Portrait: portraits[role] },
  ]);
  return { ...Object.fromEntries(own), none: NO_POWER };
}
