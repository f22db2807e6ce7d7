import type { Page } from '../document/document';
import { linesOf, type Line } from '../document/lines';
import { findDates, type IsoDate } from '../values/date';
import { fold } from '../values/fold';
import { addresseeOf, wordsOf, type Addressee } from './addressee';
import {
  bareNumberOf,
  faxNumberOf,
  isFaxLine,
  pageNumberOf,
  withoutCatchword,
  type PageNumber,
} from './page-number';
import * as PHRASES from './phrases';

/** What a page shows of its place in a letter. */
export type Traits = {
  number: PageNumber | null;
  bareNumber: number | null;
  faxNumber: PageNumber | null;
  addressee: Addressee | null;
  letterhead: boolean;
  /** Labels such as "Ihr Zeichen", or the head of a printed e-mail. */
  informationBlock: boolean;
  /** A date in the upper part that stands apart from running text. */
  date: IsoDate | null;
  salutation: boolean;
  /** The head of a decision or of minutes, which have no address. */
  rubrum: boolean;
  heading: boolean;
  headedEnclosure: boolean;
  announcesEnclosure: boolean;
  closing: boolean;
  startsMidSentence: boolean;
  endsMidSentence: boolean;
  /** In the upper part, without blanks or separators. */
  caseNumbers: readonly string[];
  references: readonly string[];
  /** The surnames of people, the firm's own left out. */
  names: readonly string[];
  words: ReadonlySet<string>;
};

const HEAD = 0.2;
const UPPER_PART = 0.48;
const FOOT = 0.88;
/** A line with this many words in one column is running text. */
const PROSE_WORDS = 9;

const CASE_NUMBER = /(?<![\d/])\d{1,4} ?(?:[A-Z][A-Za-z]{0,3}|0) ?\d{1,6} ?[/.] ?\d\d(?![\d.])/g;
const REFERENCE = /\d[\d/-]{4,}\d/g;
const NAME =
  /(?:Herrn?|Frau|gegen|\.\/\.)\s+(?:Dr\. )?(?:\p{Lu}\p{Ll}+ )?(\p{Lu}\p{Ll}{3,})|(\p{Lu}\p{Ll}{3,}) \.\/\./gu;

export function traitsOf(page: Page, firm: readonly string[]): Traits {
  const lines = linesOf(page).filter((line) => !isFaxLine(line));
  const cellsAbove = (y: number): string[] => lines.filter(({ box }) => box.y < y).flatMap(cellsOf);
  const apart = cellsAbove(UPPER_PART).filter((cell) => !isProse(cell));
  const head = cellsAbove(HEAD).filter((cell) => !isProse(cell));
  const text = lines.map((line) => line.text).join('\n');
  const body = lines.filter(({ box, text }) => box.y < FOOT && /\p{L}{3}/u.test(text));
  const count = (cells: string[], pattern: RegExp): number =>
    cells.filter((cell) => pattern.test(plain(cell))).length;
  const addressee = addresseeOf(lines, firm);
  const rubrum = count(apart, PHRASES.RUBRUM) > 0;
  const numbered = addressee || rubrum ? withoutCatchword(lines) : lines;
  return {
    number: pageNumberOf(numbered),
    bareNumber: bareNumberOf(numbered),
    faxNumber: faxNumberOf(linesOf(page)),
    addressee,
    letterhead:
      count(
        cellsAbove(0.3).filter((cell) => !isProse(cell)),
        PHRASES.LETTERHEAD,
      ) > 0,
    informationBlock: count(apart, PHRASES.LABEL) >= 2,
    date: findDates(apart.join(' | '))[0]?.iso ?? null,
    salutation: count(cellsAbove(0.7), PHRASES.SALUTATION) > 0,
    rubrum,
    heading: apart.some((cell) => PHRASES.HEADING.test(plain(cell).replaceAll(' ', ''))),
    headedEnclosure: count(head.slice(0, 4), PHRASES.ENCLOSURE_HEADING) > 0,
    announcesEnclosure: PHRASES.ANNOUNCEMENT.test(plain(text)),
    closing: count(lines.flatMap(cellsOf), PHRASES.CLOSING) > 0,
    startsMidSentence: /^\p{Ll}{2}/u.test(body[0]?.text ?? '') && isProse(body[0]?.text ?? ''),
    endsMidSentence: breaksOff(body.at(-1)),
    caseNumbers: compacted(apart.join('|').match(CASE_NUMBER)),
    references: compacted(apart.join('|').match(REFERENCE)?.filter(isReference)),
    names: [...text.matchAll(NAME)]
      .flatMap(([, after, before]) => wordsOf(after ?? before ?? ''))
      .filter((name) => !firm.includes(name) && !PHRASES.NO_NAME.test(name)),
    words: new Set(wordsOf(text)),
  };
}

const cellsOf = (line: Line): string[] => line.text.split('  ');
const isProse = (cell: string): boolean => (cell.match(/\p{L}{2,}/gu)?.length ?? 0) >= PROSE_WORDS;
const plain = (text: string): string => fold(text).replace(/^[^a-z\d]+/, '');

function breaksOff(last: Line | undefined): boolean {
  return last !== undefined && last.box.y > 0.75 && isProse(last.text) && /[\p{Ll},-]$/u.test(last.text);
}

/** Not a date, and not a postcode or an extension, which two senders may share. */
function isReference(figures: string): boolean {
  return findDates(figures).length === 0 && (figures.includes('/') || figures.length > 7);
}

function compacted(references: readonly string[] | null = []): string[] {
  return (references ?? []).map((reference) =>
    reference.replace(/\W/g, '').replaceAll('O', '0').toLowerCase(),
  );
}
