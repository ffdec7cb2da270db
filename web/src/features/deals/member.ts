import { recall, remember } from '../../lib/storage';
import { newAttempt } from '../../transport/attempts';

/** The secret by which a server knows this browser's first try at a deal. */
export function member(): string {
  const { secret = newAttempt() } = recall('member');
  remember('member', { secret });
  return String(secret);
}
