/** The addresses that bring other devices to a table. */
import { href } from '../../lib/router.svelte';

const LOOPBACK = /^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

/** A seat, or the host's powers alone, and the code that moves it. */
export interface Claim {
  seat: number | 'host';
  code: string;
}

export const isLocal = (link: string) => LOOPBACK.test(new URL(link).hostname);

/** `address` is where the server says that other devices reach it. */
export function sharedLink(path: string, address: string | null): string {
  return isLocal(location.origin) && address ? address + path : location.origin + href(path);
}

/** In the fragment, which a browser sends to no server and no proxy's log. */
export const personalLink = (link: string, { seat, code }: Claim) =>
  `${link}#seat=${seat}&code=${code}`;

export function readClaim(seats: number): Claim | undefined {
  const [, seat, code] = location.hash.match(/^#seat=(\d|host)&code=([\w-]+)$/) ?? [];
  if (seat === 'host') return { seat, code };
  return code && Number(seat) < seats ? { seat: Number(seat), code } : undefined;
}
