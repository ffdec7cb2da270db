/** The set-up that was left unfinished, to be found again after a look at the rules. */
import { route } from '../../lib/router.svelte';
import type { GameInfo } from '../../transport/types';
import type { FixedDeal } from '../deals/deals';
import { defaultPlan, type Plan } from './plan';

interface Draft {
  plan: Plan;
  /** Whether the options were showing. */
  open: boolean;
}

let left: (Draft & { game: string; deal: string; path: string }) | undefined;
let path = '';

const nameOf = (deal?: FixedDeal) => JSON.stringify([deal?.seed, deal?.options]);

export function takeDraft(info: GameInfo, deal?: FixedDeal): Draft {
  const draft = left?.game === info.name && left.deal === nameOf(deal) ? left : undefined;
  left = undefined;
  // By the time that the page is left, the address is the next one's.
  path = route.path + location.hash;
  return draft ?? { plan: defaultPlan(info, deal?.options), open: false };
}

export function keepDraft(info: GameInfo, deal: FixedDeal | undefined, draft: Draft) {
  left = { ...draft, game: info.name, deal: nameOf(deal), path };
}

/** The way back to a game's set-up, which may be a challenge's or the deal of the day's. */
export const setupPath = ({ name }: GameInfo) => (left?.game === name ? left.path : `/new/${name}`);
