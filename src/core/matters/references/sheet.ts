import type { Page, Word } from '../../document/document';
import { linesOf, wordsBetween, type Line } from '../../document/lines';
import { labelEnding, labelHeading, type Label } from './labels';
import { partsOf, type Part } from './keys';

/** Text that is searched for references: a page, or a value that did not come from one. */
export type Sheet = {
  text: string;
  parts: readonly Part[];
  labelAt(offset: number): Label | null;
  /** The lowest OCR confidence among the words between two offsets. */
  confidence(start: number, end: number): number;
};

export function sheetOfValue(text: string, label: Label): Sheet {
  const labelAt = (offset: number): Label | null =>
    /\d/.test(text.slice(0, offset)) || offset > MAX_PREFIX ? null : label;
  return { text, parts: partsOf(text), labelAt, confidence: () => 1 };
}

/** Room for "Az. " or a clerk's initials before the number. */
const MAX_PREFIX = 5;

export function sheetOfPage(page: Page): Sheet {
  const lines = linesOf(page);
  const text = lines.map((line) => line.text).join('\n');
  const locate = (offset: number): { line: Line; above: Line | undefined; column: number } => {
    const before = text.slice(0, offset).split('\n');
    const row = before.length - 1;
    return { line: lines[row] as Line, above: lines[row - 1], column: before[row]?.length ?? 0 };
  };
  const wordsAt = (start: number, end: number): Word[] => {
    const { line, column } = locate(start);
    return wordsBetween(line, column, column + end - start);
  };
  return {
    text,
    parts: partsOf(text),
    confidence: (start, end) => Math.min(1, ...wordsAt(start, end).map((word) => word.confidence)),
    labelAt(offset) {
      const { line, above, column } = locate(offset);
      const before = line.text.slice(0, column);
      const x = wordsAt(offset, offset + 1)[0]?.box.x ?? 0;
      const opensColumn = before === '' || before.endsWith('  ');
      const heading = above && opensColumn ? labelHeading(above, x) : null;
      const wrapped = above && before === '' && !above.text.includes('  ') ? labelEnding(above.text) : null;
      return labelEnding(before) ?? heading ?? wrapped;
    },
  };
}

const MAX_PARTS = 12;
const INNER_GAP = /^\s?[\p{Pd}−/\\._:()]{0,3}\s?$/u;

/** The parts from `first` on that could be one reference. A column gap or a comma ends it. */
export function runFrom(parts: readonly Part[], first: number): readonly Part[] {
  const run = parts.slice(first, first + MAX_PARTS);
  const end = run.findIndex((part, index) => index > 0 && !joins(part.gap));
  return end < 0 ? run : run.slice(0, end);
}

function joins(gap: string): boolean {
  return gap === ' ' || (gap !== '  ' && INNER_GAP.test(gap));
}

/** The `12 O`, `S 31 AS`, `IV ZR`, `DR II` or `3 Ss (OWi)` of a court's number, also at the end of a line. */
const REGISTER =
  /(?:(?<![\d.,/-])\d{1,4}[a-z]? ?(?:\p{Lu}\p{L}{0,3}|[0l1])|\b[IVX]+[a-z]? \p{Lu}\p{L}{1,3}|\bDR(?: ?[IVl1|]+)?)(?:[ -]\(?\p{Lu}\p{L}{0,3}\)?)?\s$/u;
const GLUED = /(?:[\p{L}\d][\p{Pd}/._]?|\d,|\d ?\/ ?)$/u;

/** Whether what begins at `offset` is only the tail of a longer number. */
export function continuesNumber(text: string, offset: number): boolean {
  const before = text.slice(Math.max(0, offset - 24), offset);
  return GLUED.test(before) || REGISTER.test(before);
}

/** Whether more digits are joined to what ends at `offset`. */
export function numberGoesOn(text: string, offset: number): boolean {
  return /^[\p{Pd}/.,_]?\d/u.test(text.slice(offset, offset + 2));
}
