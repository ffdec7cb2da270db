import { explain, isPassing } from '../../transport/refusals';
import type { Message } from '../../transport/types';

/** Runs a panel's requests one at a time, and keeps the last refusal for it to show. */
export class RequestQueue {
  trouble = $state.raw<Message>();
  #busy = false;

  forgetPassing() {
    if (this.trouble && isPassing(this.trouble)) this.trouble = undefined;
  }

  async run(request: () => Promise<unknown>) {
    if (this.#busy) return;
    this.#busy = true;
    this.trouble = undefined;
    try {
      await request();
    } catch (error) {
      this.trouble = explain(error);
    } finally {
      this.#busy = false;
    }
  }
}
