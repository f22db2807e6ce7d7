import { A4, type Page, type Word } from './document';

const COLUMNS = 84;
const ROWS_ON_A4 = 54;
const MARGIN = { columns: 8, rows: 3 };
const TAB_STOP = 8;

/** Lays text out on a character grid, one page for each form feed. Long lines wrap and keep their row. */
export function pagesOfText(text: string): Page[] {
  const sheets = text
    .normalize('NFC')
    .replace(/\r\n?/g, '\n')
    .replace(/\f\s*$/, '')
    .split('\f');
  let firstRow = 1;
  return sheets.map((sheet) => {
    const lines = sheet.split('\n');
    const page = pageOf(lines, firstRow);
    firstRow += lines.length - 1;
    return page;
  });
}

type Cell = { text: string; row: number; column: number; gridRow: number };

function pageOf(lines: readonly string[], firstRow: number): Page {
  const cells: Cell[] = [];
  let gridRow = 0;
  lines.forEach((line, index) => {
    let wrappedAt = 0;
    for (const match of expandTabs(line).matchAll(/\S+/g)) {
      if (match.index > wrappedAt && match.index + match[0].length - wrappedAt > COLUMNS) {
        wrappedAt = match.index;
        gridRow += 1;
      }
      cells.push({ text: match[0], row: firstRow + index, column: match.index - wrappedAt, gridRow });
    }
    gridRow += 1;
  });
  const rowsOnA4 = ROWS_ON_A4 + 2 * MARGIN.rows;
  const rows = Math.max(rowsOnA4, gridRow + 2 * MARGIN.rows);
  return {
    state: cells.length > 0 ? 'read' : 'blank',
    origin: 'text-file',
    width: A4.width,
    height: (A4.height * rows) / rowsOnA4,
    turn: 0,
    skew: 0,
    words: cells.map((cell) => wordOf(cell, rows)),
  };
}

function wordOf({ text, row, column, gridRow }: Cell, rows: number): Word {
  const columns = COLUMNS + 2 * MARGIN.columns;
  const x = (MARGIN.columns + column) / columns;
  const box = {
    x,
    y: (MARGIN.rows + gridRow) / rows,
    w: Math.min(text.length / columns, 1 - x),
    h: 0.75 / rows,
  };
  return { text, box, confidence: 1, row };
}

function expandTabs(line: string): string {
  return line.split('\t').reduce((done, part) => {
    const stop = Math.ceil((done.length + 3) / TAB_STOP) * TAB_STOP;
    return done.padEnd(stop) + part;
  });
}
