/** The attributes of a link that downloads a table's record, named after its game and its day. */
export const recordLink = (
  { id, game }: { id: string; game: string },
  time = new Date().toISOString(),
) => ({
  href: `/api/tables/${id}/record`,
  download: `${game}-${time.slice(0, 10)}.rescapes`,
  'data-control': 'download',
});
