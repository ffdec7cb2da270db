/** The board is measured in ems: ten to a cell, from the top left corner of a1. */

export const ROWS = [...'abcde'];
export const COLUMNS = [...'12345'];

export const topOf = (row: string) => 10 * ROWS.indexOf(row);
export const leftOf = (column: string) => 10 * COLUMNS.indexOf(column);

/** A CSS `translate` to a point in a cell. */
export const at = (cell: string, x = 0, y = 0) =>
  `${leftOf(cell[1]) + x}em ${topOf(cell[0]) + y}em`;
