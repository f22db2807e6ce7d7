import type { Table } from 'dexie';
import type { RegisterLine } from '../../core/register/line';
import type { SearchText } from '../../core/register/search';

/** Both are derived from a letter and its pages, in the transaction that writes the letter. */
export type RegisterTables = {
  register: Table<RegisterLine, number>;
  searchTexts: Table<SearchText, number>;
};

export const REGISTER_STORES: Record<keyof RegisterTables, string> = {
  register: 'number, retainedSince',
  searchTexts: 'number',
};

const PORTION = 2_000;

/** All rows, newest first, in portions that keep no thread and no writer waiting for long. */
export async function* byPortion<Row>(table: Table<Row, number>, first = PORTION): AsyncGenerator<Row[]> {
  const [last = 0] = await table.reverse().limit(1).primaryKeys();
  // Running numbers have no gaps. A range is read in one request, a reversed list row by row.
  for (let end = last, size = first; end > 0; end -= size, size = PORTION) {
    yield (
      await table
        .where('number')
        .between(end - size, end, false, true)
        .toArray()
    ).reverse();
  }
}
