/** House rules. */

import type { GameInfo } from '../transport/types';
import type { Schemas } from '../transport/types';

export type Numbers = Record<string, number>;

export const rangesOf = (info: GameInfo) =>
  info.components.house as Record<string, Schemas['HouseRange']>;

export const usualNumbers = (info: GameInfo): Numbers =>
  Object.fromEntries(Object.entries(rangesOf(info)).map(([rule, range]) => [rule, range.default]));

/** The numbers as messages get them. */
export const asArgs = (numbers: Numbers): Numbers =>
  Object.fromEntries(Object.entries(numbers).map(([rule, number]) => [`rule_${rule}`, number]));
