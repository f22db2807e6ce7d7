import { centreX, right } from '../document/box';
import type { Box, Document } from '../document/document';
import type { Line } from '../document/lines';
import { nameFor } from './names';
import { linesWith, type Mark, type Phrase, phraseOf, phrasesOf } from './phrases';
import { bodyUnder } from './table-body';
import { headsOf } from './table-head';
import { typeOf } from './value-kinds';
import { rounded, type ScalarType, type WrittenColumn, type WrittenSourceOf } from './written';

/** The table under a marked head. Null if the mark holds fewer than two column titles. */
export function proposeTable(example: Document, mark: Mark): WrittenSourceOf<'tabelle'> | null {
  const page = example.pages[mark.page - 1];
  const heads = page ? headsOf(page, mark) : [];
  const titleWords = heads.flatMap(({ words }) => words);
  const lastHeadLine = page && linesWith(page, titleWords).at(-1);
  if (heads.length < 2 || !lastHeadLine) return null;
  const { lines, ending } = bodyUnder(example, lastHeadLine, heads);
  const limits = heads.slice(1).map((head, index) => limitBetween(heads[index] ?? head, head, lines));
  const rows = lines.map((line) => cellsOf(line, limits));
  const spalten = limits.reduce(
    (columns, limit, index) =>
      limit === middleBetween(heads[index], heads[index + 1])
        ? columns
        : withLimit(columns, index + 1, limit),
    columnsOf(heads, rows),
  );
  const starter = spalten[rowStarter(rows)];
  return {
    art: 'tabelle',
    spalten,
    ...ending,
    ...(starter && { zeile_beginnt: { spalte: starter.name, regex: String.raw`\d` } }),
  };
}

/** Moves the limit to the left of column `index`. An index past the last column is the table's right edge. */
export function withLimit(columns: readonly WrittenColumn[], index: number, x: number): WrittenColumn[] {
  return columns.map((column, at) => {
    if (at === index) return { ...column, von: rounded(x) };
    return at === index - 1 ? { ...column, bis: rounded(x) } : column;
  });
}

function columnsOf(heads: readonly Phrase[], rows: readonly string[][]): WrittenColumn[] {
  const names: string[] = [];
  return heads.map(({ text }, index) => {
    const name = nameFor(text, names);
    names.push(name);
    const typ = columnType(rows.flatMap((cells) => cells[index] || []));
    return { name, kopf: text, ...(typ !== 'text' && { typ }) };
  });
}

/** Halfway between the titles, unless cells reach across that: then in the gutter that the cells leave. */
function limitBetween(left: Phrase, next: Phrase, body: readonly Line[]): number {
  const usual = middleBetween(left, next);
  const cells = [left, next, ...body.flatMap(phrasesOf)].map(({ box }) => box);
  const distance = (cell: Box, { box }: Phrase): number => Math.max(box.x - right(cell), cell.x - right(box));
  const isLeft = (cell: Box): boolean => distance(cell, left) < distance(cell, next);
  const from = Math.max(...cells.filter((cell) => cell.x < next.box.x && isLeft(cell)).map(right));
  const to = Math.min(
    ...cells.filter((cell) => right(cell) > right(left.box) && !isLeft(cell)).map(({ x }) => x),
  );
  if (from >= to || (from < usual && usual < to)) return usual;
  // The cells that reached across vary most, so they get most of the gutter.
  return from >= usual ? to - Math.min(0.02, (to - from) / 2) : from + Math.min(0.02, (to - from) / 2);
}

function middleBetween(left: Phrase | undefined, next: Phrase | undefined): number {
  return left && next ? (right(left.box) + next.box.x) / 2 : 0;
}

function cellsOf(line: Line, limits: readonly number[]): string[] {
  const words = line.words.map(({ word }) => word);
  return [0, ...limits].map(
    (from, index) =>
      phraseOf(words.filter(({ box }) => centreX(box) >= from && centreX(box) < (limits[index] ?? Infinity)))
        .text,
  );
}

function columnType(cells: readonly string[]): ScalarType {
  const types = new Set(cells.map(typeOf));
  if (types.size === 2 && types.has('zahl') && types.has('geld')) return 'zahl';
  return types.size === 1 ? ([...types][0] ?? 'text') : 'text';
}

/** Where entries wrap, the column that has a figure in each entry's first line and nothing in the others; else -1. */
function rowStarter(rows: readonly string[][]): number {
  const filled = (cells: readonly string[]): number => cells.filter(Boolean).length;
  const [first = []] = rows;
  const isWrap = (cells: readonly string[]): boolean =>
    filled(cells) <= filled(first) / 2 && cells.every((cell) => typeOf(cell) === 'text');
  if (!rows.some(isWrap)) return -1;
  return first.findIndex((_, column) =>
    rows.every((cells) => isWrap(cells) !== /\d/.test(cells[column] ?? '')),
  );
}
