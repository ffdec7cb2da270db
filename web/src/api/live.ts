import { api, Refused } from './client';
import type { TableView } from './types';

// A restarted server is back within a second; one that stays away shouldn't be hammered.
const FIRST_RETRY = 300;
const LONGEST_RETRY = 5000;

// Deleted, or damaged: trying again would not help.
const GONE = [404, 410];

interface Follower {
  update(view: TableView): void;
  connected(connected: boolean): void;
  gone(refusal: Refused): void;
}

/** Follows a table, reconnecting as often as it takes, until the returned function is called. */
export function follow(id: string, follower: Follower): () => void {
  let socket: WebSocket;
  let timer: number | undefined;
  let retry = FIRST_RETRY;
  let stopped = false;

  function connect() {
    socket = new WebSocket(`${location.origin.replace('http', 'ws')}/api/tables/${id}/live`);
    socket.onmessage = ({ data }) => {
      retry = FIRST_RETRY;
      follower.connected(true);
      follower.update(JSON.parse(data).table);
    };
    socket.onclose = () => {
      if (!stopped) void recover();
    };
  }

  async function recover() {
    follower.connected(false);
    // A socket doesn't say why it was turned away, so ask whether the table is still there.
    try {
      follower.update(await api.table(id));
    } catch (error) {
      if (error instanceof Refused && GONE.includes(error.status)) return follower.gone(error);
    }
    if (stopped) return;
    timer = setTimeout(connect, retry);
    retry = Math.min(retry * 2, LONGEST_RETRY);
  }

  connect();
  return () => {
    stopped = true;
    clearTimeout(timer);
    socket.close();
  };
}
