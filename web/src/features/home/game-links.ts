/** Links that hold a whole game in their fragment, and so need no server. */
import { replace } from '../../lib/router.svelte';
import { api } from '../../transport/api';
import { Refused } from '../../transport/refusals';
import { keep } from '../multiplayer/tokens';
import { LONGEST, openText } from './open-record';
import { recordFrom } from '../table/scratch';

const FORMAT = 'deflate';

async function packed(text: string): Promise<string> {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream(FORMAT));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** It stops at a record's limit, since a short link could unpack to gigabytes. */
async function unpacked(text: string): Promise<string> {
  const binary = atob(text.replaceAll('-', '+').replaceAll('_', '/'));
  const reader = new Blob([Uint8Array.from(binary, (letter) => letter.charCodeAt(0))])
    .stream()
    .pipeThrough(new DecompressionStream(FORMAT))
    .pipeThrough(new TextDecoderStream())
    .getReader();
  let record = '';
  for (let part; record.length <= LONGEST && !(part = await reader.read()).done;)
    record += part.value;
  return record;
}

export const gamePath = async (id: string) => `/open#record=${await packed(await api.record(id))}`;

async function recordInLink(): Promise<string> {
  const fields = new URLSearchParams(location.hash.slice(1));
  try {
    if (fields.has('record')) return await unpacked(fields.get('record')!);
    const position = JSON.parse(fields.get('position') ?? '');
    return recordFrom(position.game, position);
  } catch {
    throw new Refused(404, { code: 'link_cut_short', args: {} });
  }
}

export async function followGameLink() {
  const key = await openText(await recordInLink());
  keep(key);
  replace(`/t/${key.id}`);
}
