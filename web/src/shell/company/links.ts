/** The addresses that bring other devices to a table. */

const LOOPBACK = /^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

/** A seat, or the host's powers alone, and the code that moves it. */
export interface Claim {
  seat: number | 'host';
  code: string;
}

export const isLocal = (link: string) => LOOPBACK.test(new URL(link).hostname);

/** `address` is where the server says that other devices reach it. */
export function sharedLink(path: string, address: string | null): string {
  return new URL(path, isLocal(location.origin) && address ? address : location.origin).href;
}

/** In the fragment, which a browser sends to no server and no proxy's log. */
export const personalLink = (link: string, { seat, code }: Claim) =>
  `${link}#seat=${seat}&code=${code}`;

export function readClaim(seats: number): Claim | undefined {
  const [, seat, code] = location.hash.match(/^#seat=(\d|host)&code=([\w-]+)$/) ?? [];
  if (seat === 'host') return { seat, code };
  return code && Number(seat) < seats ? { seat: Number(seat), code } : undefined;
}
