import type { Finding } from '../draft';
import { leftOf, type Cell } from '../layout/cells';
import { isProse } from '../layout/flow';
import type { Layout } from '../layout/letter-layout';
import type { Zones } from '../layout/zones';
import { rank, type Candidate } from '../rank';
import { findPrintedDates } from '../text/dates';
import { shareWords, slice, type Passage } from '../text/passage';
import { has } from '../text/search';
import { LOOKING_BACK } from '../vocabulary/deadlines';
import type { Role } from '../vocabulary/labels';
import { OWN_PAPER_OF, WEEKDAY } from '../vocabulary/parts';

const WEIGHTS = {
  /** Any date is offered, so that a correction is one click. */
  printed: 5,
  /** Under or beside "Datum", "Rechnungsdatum", "Gesendet". */
  labelled: 65,
  /** "Verkündet am": the day of a judgment, whatever day the hearing was. */
  pronounced: 90,
  /** "Köln, den …" */
  afterPlace: 55,
  /** Nothing else in its cell. */
  alone: 25,
  /** Above the text of the first page, or in its margin. */
  inHead: 15,
  /** "Rechnung vom …" as a heading. */
  datesTheHeading: 30,
  /** "hat das Gericht am … beschlossen" */
  ruledOn: 75,
  /** "auf die mündliche Verhandlung vom …", for a judgment that names no other day. */
  heardOn: 35,
  /** Under "Ihr Schreiben vom", "geboren am", "Lieferdatum" and their like. */
  labelledOtherwise: -45,
  /** In a table or a form below the head. */
  labelledInText: -45,
  nearStamp: -30,
  /** "12. DEZ. 2026" is how a date stamp prints. */
  spelledLikeStamp: -12,
  /** With a weekday or a time of day it is an appointment. */
  appointment: -30,
  /** The note that certifies a copy is younger than the document. */
  certifiesCopy: -30,
};

type DateCandidate = Candidate<keyof typeof WEIGHTS>;

const PLACE =
  /(?:^|[|·] )\W*(?:\d{5} )?\p{Lu}[\p{L}.]+(?:[ /-]\(?[\p{L}.]+\)?){0,3}(?:[,.] ?(?:den|am|d\.)?| den) ?$/u;
const STAMP_SPELLING = /^\d\d?\.? ?(?:\p{Lu}{3,4}\.?|\p{L}{3,4}\.) ?\d{4}$/u;

export function dateFindings(layout: Layout): Finding[] {
  const printed = layout.pages.flatMap((zones) =>
    zones.cells.flatMap((cell) => datesInCell(cell, zones, zones === layout.first)),
  );
  return rank([...printed, ...datesInRuling(layout.ruling)], WEIGHTS);
}

function datesInCell(cell: Cell, zones: Zones, onFirstPage: boolean): DateCandidate[] {
  return findPrintedDates(cell.text).map(({ iso, start, end }) => {
    const [passage, before, after] = [slice(cell, start, end), slice(cell, 0, start), cell.text.slice(end)];
    const roles = rolesOf(passage, zones);
    const inHead = onFirstPage && (zones.head.includes(cell) || (cell.box.x > 0.6 && cell.box.y < 0.6));
    const endsCell = !/[\p{L}\p{N}]{3}/u.test(after);
    const alone = endsCell && !/[\p{L}\p{N}]{3}/u.test(before.text);
    const leadIn = alone ? (leftOf(cell, zones.cells) ?? before) : before;
    const labelled = roles.includes('date');
    const afterPlace =
      endsCell && PLACE.test(leadIn.text) && !has(leadIn, WEEKDAY) && !has(leadIn, LOOKING_BACK);
    const signs = {
      printed: true,
      labelled,
      pronounced: roles.includes('pronounced') && onFirstPage && !isProse(cell),
      afterPlace: afterPlace && !labelled,
      alone: alone && (inHead || labelled),
      inHead,
      datesTheHeading: inHead && has(before, OWN_PAPER_OF),
      labelledOtherwise: !labelled && (roles.includes('otherDate') || roles.includes('own')) && !afterPlace,
      labelledInText: labelled && !inHead,
      nearStamp: zones.stamped.includes(cell) && !labelled && !afterPlace,
      spelledLikeStamp: STAMP_SPELLING.test(passage.text) && !labelled && !afterPlace,
      appointment: !labelled && (has(before, WEEKDAY) || /\d Uhr/.test(after)) && !inHead,
      certifiesCopy: zones.cells.some(
        (other) =>
          /^(?:Beglaubigt|Ausgefertigt|Für die Richtigkeit)\b/.test(other.text) &&
          Math.abs(cell.line - other.line - 1) <= 1,
      ),
    };
    return { value: iso, passage, signs };
  });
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
    const before = ruling.text.slice(Math.max(0, start - 40), start);
    const ruledOn =
      /\ba(?:m|rn) ?$/.test(before) &&
      !/^ (?:eingegangen|verkündete|zugestellt)/.test(ruling.text.slice(end));
    const heardOn = /(?:handlung|Sitzung|Beratung|Anhörung) (?:vom|am) ?$/.test(before);
    return {
      value: iso,
      passage: slice(ruling, start, end),
      signs: { printed: true, ruledOn, heardOn: heardOn && !ruledOn },
    };
  });
}
