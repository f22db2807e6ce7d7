import { right } from '../../document/box';
import { hasTown, isStreet } from '../layout/address';
import { below, gapBetween, type Cell } from '../layout/cells';
import type { Zones } from '../layout/zones';
import { findPrintedDates } from '../text/dates';
import { join, shareWords, slice, trim, type Passage } from '../text/passage';
import { courtReferencesIn, referenceAt } from '../text/references';
import { closedUp, find, has } from '../text/search';
import { KIND_WORD } from '../vocabulary/kinds';
import { ASIDE, MAIL_HEADER, PLEASE_QUOTE, SUBJECT_LABEL } from '../vocabulary/labels';
import { CONTACT, FURNITURE, POSTAL_NOTE } from '../vocabulary/parts';
import { COURT } from '../vocabulary/senders';

/** More lines are added to a subject only while it stays this short. */
const MAX_LENGTH = 125;
const MAX_WRAPPED_LENGTH = 260;

/** A line that reaches this far across the page was wrapped, not ended. */
const FULL_LINE = 0.72;
const LINE_GAP = 1.1;

/** What stands right of this may be an info block beside the subject. */
const SIDE_COLUMN = 0.58;

/** The next line of the same paragraph, which may hang behind a label. */
export function lineBelow(cell: Cell, cells: readonly Cell[]): Cell | undefined {
  const hangs = (next: Cell): boolean =>
    next.line === cell.line + 1 &&
    gapBetween(cell, next) < LINE_GAP &&
    cell.tokens.some(({ word }) => Math.abs(word.box.x - next.box.x) < 0.005);
  return below(cell, cells, LINE_GAP) ?? (has(cell, SUBJECT_LABEL) ? cells.find(hangs) : undefined);
}

/** Runs of lines that stand directly below one another. */
export function blocksOf(cells: readonly Cell[]): Cell[][] {
  const blocks: Cell[][] = [];
  const goesOnIn = new Map<Cell | undefined, Cell[]>();
  for (const cell of cells) {
    const block = goesOnIn.get(cell) ?? [];
    if (block.push(cell) === 1) blocks.push(block);
    goesOnIn.set(lineBelow(cell, cells), block);
  }
  return blocks;
}

/** Whether a line of the head says something, as opposed to being an address, a number or a note. */
export function canBeSubject(cell: Cell, zones: Zones): boolean {
  const words = withoutDates(closedUp(cell.text));
  if (!/\p{L}{4}|\.\/\./u.test(words) || zones.addressee.includes(cell) || cell === zones.returnLine)
    return false;
  if ([FURNITURE, POSTAL_NOTE, MAIL_HEADER].some((vocabulary) => has(cell, vocabulary))) return false;
  if (has(cell, KIND_WORD) && (cell.bold || cell.size > zones.textSize * 1.2)) return true;
  const isPlaceAndDate = words !== cell.text && /^[^,]{3,30},(?: den| am)?\W*$/.test(words);
  const isAddress =
    cell.tokens.length <= 5 && (hasTown(cell) || has(cell, CONTACT) || (isStreet(cell) && cell.box.x > 0.5));
  const isCourt =
    (find(cell, COURT)?.start ?? Infinity) < 25 && cell.tokens.length <= 4 && !/gegen|\.\/\./.test(cell.text);
  const isMonthLine = /^[^,]{3,30}, (?:im )?\p{L}+ \d{4}$/u.test(cell.text) && cell.tokens.length <= 5;
  return !(
    isPlaceAndDate ||
    isMonthLine ||
    isAddress ||
    isCourt ||
    (zones.stamped.includes(cell) && !has(cell, KIND_WORD)) ||
    find(cell, PLEASE_QUOTE)?.start === 0
  );
}

export function isInTable(cell: Cell, cells: readonly Cell[]): boolean {
  return (
    cells.filter(({ line, box }) => line === cell.line && box.x < SIDE_COLUMN).length > 1 &&
    cells.filter(({ line }) => line === cell.line).length > 2
  );
}

/** A label, a label's value, or a line such as "Ihr Schreiben vom …" that only stands along with a subject. */
export function isAside(cell: Cell, { fields, textSize }: Zones): boolean {
  const isUnknownLabel = cell.size < textSize * 0.85 && fields.some((field) => field.cell.line === cell.line);
  if (has(cell, ASIDE) || isUnknownLabel) return true;
  const [reference] = courtReferencesIn(cell);
  const isCitation =
    reference && (cell.text.length - reference.text.length < 12 || find(cell, COURT)?.start === 0);
  if (isCitation) return true;
  return fields.some(({ cell: labelCell, opensCell, role, label, values: [value] }) => {
    if (!opensCell) return false;
    if (labelCell !== cell)
      return value !== undefined && shareWords(value, cell) && !cell.bold && cell.tokens.length <= 4;
    if (role === 'contact' || !value || !shareWords(value, cell)) return true;
    const rest = withoutDates(value.text.replace(referenceAt(value)?.text ?? '', ''));
    return !has(label, KIND_WORD) && (!/\p{L}{4}/u.test(rest) || role === 'own' || role === 'theirs');
  });
}

/** The lines as one subject: wrapped ones joined by a blank, separate ones by a dash. */
export function subjectOf(lines: readonly Cell[]): { value: string; passage: Passage } {
  const taken: Passage[] = [];
  let value = '';
  for (const [index, cell] of lines.entries()) {
    const line = trim(slice(cell, find(cell, SUBJECT_LABEL)?.end ?? 0), /[\s:;|_*'‘’‚=~]/);
    const previous = lines[index - 1];
    const wrapped = previous !== undefined && wraps(previous, cell);
    const room = previous && isFull(previous) ? MAX_WRAPPED_LENGTH : MAX_LENGTH;
    if (value !== '' && (value.length + line.text.length > room || (hasTown(cell) && !wrapped))) break;
    value += value === '' ? line.text : `${wrapped ? ' ' : ' – '}${line.text}`;
    taken.push(line);
  }
  return { value: closedUp(value), passage: join(taken) };
}

function wraps(line: Cell, next: Cell): boolean {
  const leftOpen = /(?:[-,&]|\.\/\.| \p{Ll}+|In Sachen:?)$/u.test(line.text);
  return leftOpen || /^(?!hier)(?:\p{Ll}|\.\/\.)/u.test(next.text) || isFull(line);
}

function isFull({ box }: Cell): boolean {
  return right(box) > FULL_LINE && box.w > 0.55;
}

function withoutDates(text: string): string {
  return findPrintedDates(text).reduceRight(
    (rest, { start, end }) => rest.slice(0, start) + rest.slice(end),
    text,
  );
}

export function isEmphasised(cell: Cell, { textSize }: Zones): boolean {
  return (
    cell.bold ||
    cell.size > textSize * 1.2 ||
    closedUp(cell.text) !== cell.text ||
    /^[^\p{Ll}]{6,}$/u.test(cell.text)
  );
}

export function isKindAlone(cell: Cell): boolean {
  const words = closedUp(cell.text).split(' ');
  return words.length <= 4 && has(cell, KIND_WORD) && !/:./.test(cell.text) && !/ vom /.test(cell.text);
}
