import { right } from '../../document/box';
import type { Finding } from '../draft';
import { above, leftOf, type Cell } from '../layout/cells';
import { isProse } from '../layout/flow';
import type { Layout } from '../layout/letter-layout';
import type { Zones } from '../layout/zones';
import { rank, type Candidate } from '../rank';
import { findPrintedDates } from '../text/dates';
import { boxOf, shareWords, slice, type Passage } from '../text/passage';
import { has } from '../text/search';
import { LOOKING_BACK, UNTIL } from '../vocabulary/times';
import { KIND_WORD } from '../vocabulary/kinds';
import type { Role } from '../vocabulary/labels';
import {
  CERTIFICATION,
  HEARING_OF,
  PAPER_ARRIVED,
  OWN_PAPER_OF,
  RUNNING_HEAD,
  WEEKDAY,
} from '../vocabulary/parts';

const WEIGHTS = {
  /** Any date is offered, so that a correction is one click. */
  printed: 5,
  /** Under or beside "Datum", "Rechnungsdatum", "Gesendet". */
  labelled: 70,
  /** "Verkündet am": the day of a judgment, whatever day the hearing was. */
  pronounced: 90,
  /** "Köln, den …" */
  afterPlace: 60,
  /** Nothing else in its cell. */
  alone: 37,
  /** Above the text of the first page, or in its margin. */
  inHead: 15,
  /** "Rechnung vom …" as a heading. Above a salutation it may as well be an earlier paper's. */
  datesTheHeading: 40,
  datesTheSubject: 12,
  /** "Seite 2 zum Schreiben vom …" */
  inRunningHead: 45,
  /** "hat das Gericht am … beschlossen" */
  ruledOn: 75,
  /** "auf die mündliche Verhandlung vom …", for a judgment that names no other day. */
  heardOn: 45,
  /** Under "Ihr Schreiben vom", "geboren am", "Lieferdatum" and their like. */
  labelledOtherwise: -52,
  /** In a table or a form below the head. */
  labelledInText: -45,
  nearStamp: -30,
  /** "12. DEZ. 2026" is how a date stamp prints. */
  spelledLikeStamp: -12,
  /** Far larger than the text. */
  sizedLikeStamp: -35,
  /** With a weekday or a time of day it is an appointment. */
  appointment: -30,
  /** The note that certifies a copy is younger than the document. */
  certifiesCopy: -30,
};

type DateCandidate = Candidate<keyof typeof WEIGHTS>;

const PLACE =
  /(?:^|[|·] )\W*(?:\d{5} )?\p{Lu}[\p{L}.]+(?:[ /-]\(?[\p{L}.]+\)?){0,3}(?:[,.;]\W*(?:d\p{L}{0,3}|am)?| den)\W*$/u;

/** The length of the initials that may follow a date, as in "… 2026 / be-li". */
const DICTATION_MARK = 14;
const STAMP_SPELLING = /^\d\d?\.? ?(?:\p{Lu}{3,4}\.?|\p{L}{3,4}\.) ?\d{4}$/u;

export function dateFindings(layout: Layout): Finding[] {
  const printed = layout.pages.flatMap((zones) =>
    zones.cells.flatMap((cell) => datesInCell(cell, zones, zones === layout.first)),
  );
  return rank([...printed, ...datesInRuling(layout.ruling)], WEIGHTS);
}

function datesInCell(cell: Cell, zones: Zones, onFirstPage: boolean): DateCandidate[] {
  const inHead = onFirstPage && (zones.head.includes(cell) || (cell.box.x > 0.6 && cell.box.y < 0.6));
  return findPrintedDates(cell.text).map(({ iso, start, end }) => {
    const [before, passage, after] = [slice(cell, 0, start), slice(cell, start, end), slice(cell, end)];
    const roles = rolesOf(passage, zones);
    const alone = isBlank(before) && isBlank(after);
    const labelled = roles.includes('date');
    const afterPlace =
      !labelled &&
      after.text.length <= (inHead ? DICTATION_MARK : 2) &&
      isPlace(alone ? placeBeside(cell, zones) : before);
    const heading = inHead && has(before, OWN_PAPER_OF);
    const signs = {
      printed: true,
      labelled,
      afterPlace,
      inHead,
      pronounced: roles.includes('pronounced') && onFirstPage && !isProse(cell),
      alone: alone && inHead && !labelled && !afterPlace,
      datesTheHeading: heading && !zones.salutation,
      datesTheSubject: heading && zones.salutation !== null,
      inRunningHead: has(before, RUNNING_HEAD),
      labelledInText: labelled && !inHead,
      certifiesCopy: zones.cells.some((other) => isJustAbove(other, cell) && has(other, CERTIFICATION)),
      ...(labelled || afterPlace
        ? {}
        : {
            ...signsOfStamp(passage, cell, zones),
            labelledOtherwise: roles.includes('otherDate') || roles.includes('own'),
            appointment: !inHead && (has(before, WEEKDAY) || /\d Uhr/.test(after.text)),
          }),
    };
    return { value: iso, passage, signs };
  });
}

function signsOfStamp(date: Passage, cell: Cell, { stamped, textSize }: Zones): DateCandidate['signs'] {
  return {
    nearStamp: stamped.includes(cell),
    spelledLikeStamp: STAMP_SPELLING.test(date.text),
    sizedLikeStamp: boxOf(date).h > textSize * 1.45 && !has(cell, KIND_WORD),
  };
}

function isBlank({ text }: Passage): boolean {
  return !/[\p{L}\p{N}]{3}/u.test(text);
}

function isPlace(leadIn: Passage | undefined): boolean {
  return (
    leadIn !== undefined && PLACE.test(leadIn.text) && !has(leadIn, WEEKDAY) && !has(leadIn, LOOKING_BACK)
  );
}

/** A form prints "Köln, den" and leaves room for the date, beside it or below. */
function placeBeside(cell: Cell, { cells, addressee }: Zones): Cell | undefined {
  const left = leftOf(cell, cells);
  const near = left && cell.box.x - right(left.box) < 0.12 && !addressee.includes(left);
  return near && isPlace(left) ? left : [above(cell, cells)].find((over) => over && /den$/.test(over.text));
}

function isJustAbove(other: Cell, cell: Cell): boolean {
  return other.line <= cell.line && other.line >= cell.line - 2;
}

/** A label's date is the first one in the first of its places that holds any. */
function rolesOf(date: Passage, { fields }: Zones): Role[] {
  return fields
    .filter(({ values }) => {
      const value = values.find(({ text }) => /\d/.test(text));
      const [first] = value ? findPrintedDates(value.text) : [];
      return value && first && first.start < 30 && shareWords(date, slice(value, first.start, first.end));
    })
    .map(({ role }) => role);
}

function datesInRuling(ruling: Passage | null): DateCandidate[] {
  if (!ruling) return [];
  return findPrintedDates(ruling.text).map(({ iso, start, end }) => {
    const [before, after] = [slice(ruling, 0, start), slice(ruling, end)];
    const heardOn = has(before, HEARING_OF);
    const ruledOn =
      !heardOn && ![LOOKING_BACK, UNTIL].some((other) => has(before, other)) && !has(after, PAPER_ARRIVED);
    return { value: iso, passage: slice(ruling, start, end), signs: { printed: true, ruledOn, heardOn } };
  });
}
