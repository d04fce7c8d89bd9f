import { stringify } from 'csv-stringify/sync';

/** A cell that a spreadsheet would run as a formula gets a leading apostrophe. */
export const toCsv = (columns: string[], rows: (string | undefined)[][]): string =>
  stringify([columns, ...rows], { escape_formulas: true });
