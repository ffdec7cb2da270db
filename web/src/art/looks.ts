import type { Component } from 'svelte';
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

/** Gives each role the portrait whose file bears its name. */
export function portrayed(looks: Looks, files: Record<string, Component>): Looks {
  const portraits = byId(files);
  return Object.fromEntries(
    Object.entries(looks).map(([role, look]) => [role, { ...look, Portrait: portraits[role] }]),
  );
}
