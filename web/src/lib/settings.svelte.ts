import { recall } from './storage';

export const LANGUAGES = ['fr', 'en'] as const;
export const THEMES = ['auto', 'light', 'dark'] as const;
export const SPEEDS = ['slow', 'normal', 'fast', 'instant'] as const;

export type Language = (typeof LANGUAGES)[number];

/** What each speed multiplies a duration by. */
export const TEMPO = { slow: 1.7, normal: 1, fast: 0.45, instant: 0 };

function first<T>(allowed: readonly T[], ...wishes: unknown[]): T {
  return wishes.find((wish) => allowed.includes(wish as T)) as T;
}

const saved = recall('settings');
const spoken = navigator.languages.map((tag) => tag.split('-')[0]);

export const settings = $state({
  language: first(LANGUAGES, saved.language, ...spoken, 'en'),
  theme: first(THEMES, saved.theme, 'auto'),
  speed: first(SPEEDS, saved.speed, 'normal'),
  stepByStep: saved.stepByStep === true,
  notify: saved.notify === true,
  sound: saved.sound !== false,
});
