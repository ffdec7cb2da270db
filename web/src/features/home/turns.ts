/** Whose turn it is at this browser's tables, and telling the player when it is theirs. */
import { t } from '../../i18n/messages';
import { fileHref, href, IS_SITE } from '../../lib/router.svelte';
import { settings } from '../../lib/settings.svelte';
import { api } from '../../transport/api';
import type { Summary } from '../../transport/types';
import { boxes } from '../library';
import { ownedKey } from '../multiplayer/owner';
import { heldIds, keyOf } from '../multiplayer/tokens';

// In milliseconds. A hidden page's timers run no oftener.
const EVERY = 60_000;

/** Whether it has several people, each on their own screen. */
export const isShared = ({ seats }: Summary) =>
  new Set(seats.flatMap(({ person }) => person ?? [])).size > 1;

export async function ownSeats(table: Summary): Promise<number[]> {
  const key = keyOf(table.id) ?? (IS_SITE ? ownedKey(table.id) : undefined);
  if (!key) return [];
  const you = isShared(table) ? await api.me(key).catch(() => ({ person: -1 })) : undefined;
  return table.seats.flatMap(({ person }, seat) =>
    person !== null && (!you || person === you.person) ? seat : [],
  );
}

/** The ids of the tables that wait for this browser. Those shared with others are on the badge. */
export async function yourTurns(tables: Summary[]): Promise<string[]> {
  const waiting = tables.filter(({ waiting }) => waiting.length);
  const seats = await Promise.all(waiting.map(ownSeats));
  const yours = waiting.filter((table, n) => table.waiting.some((seat) => seats[n].includes(seat)));
  void navigator.setAppBadge?.(yours.filter(isShared).length).catch(() => {});
  return yours.map(({ id }) => id);
}

export const canNotify = !IS_SITE && 'Notification' in window && 'serviceWorker' in navigator;

const notifier = () =>
  navigator.serviceWorker.register(fileHref('notifications.js'), { scope: fileHref('notified/') });

export async function askToNotify(wanted: boolean) {
  settings.notify = wanted;
  if (wanted) settings.notify = (await Notification.requestPermission()) === 'granted';
  if (settings.notify) await notifier();
}

async function notify({ id, game }: Summary) {
  const box = (await boxes()).find(({ info }) => info.name === game);
  const options = { body: box?.words.t('title'), tag: id, data: href(`/t/${id}`) };
  await (await notifier()).showNotification(t('turn-yours'), options);
}

/** Keeps the badge right, and notifies, for as long as a page is open. Returns how to stop. */
export function watchTurns(): () => void {
  const told = new Set<string>();
  async function look() {
    const tables = (await api.shelf(heldIds())).filter(isShared);
    const yours = await yourTurns(tables);
    for (const table of tables) {
      const isNew = yours.includes(table.id) && !told.has(table.id);
      if (isNew && settings.notify && document.hidden) await notify(table);
      if (yours.includes(table.id)) told.add(table.id);
      else told.delete(table.id);
    }
  }
  // The next look mends a failure.
  const tryToLook = () => void (heldIds().length && document.hidden && look().catch(() => {}));
  const timer = setInterval(tryToLook, EVERY);
  document.addEventListener('visibilitychange', tryToLook);
  return () => {
    clearInterval(timer);
    document.removeEventListener('visibilitychange', tryToLook);
  };
}
