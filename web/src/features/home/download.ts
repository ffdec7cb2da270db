import { api } from '../../transport/api';

/** Has the browser save a file. */
export function download(name: string, content: string) {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  link.download = name;
  link.click();
  // Safari reads it only once its user has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** A table's record, named after its game and its day. */
export async function downloadRecord(
  { id, game }: { id: string; game: string },
  time = new Date().toISOString(),
) {
  download(`${game}-${time.slice(0, 10)}.rescapes`, await api.record(id));
}
