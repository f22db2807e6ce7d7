import { hasTown, isStreet } from '../layout/address';
import { below, isCentred, leftOf, rightOf, type Cell } from '../layout/cells';
import { isProse } from '../layout/flow';
import type { Layout } from '../layout/letter-layout';
import type { Zones } from '../layout/zones';
import type { Candidate } from '../rank';
import { isPartOf } from '../text/names';
import { slice, trim } from '../text/passage';
import { closedUp, find, has } from '../text/search';
import { kindNamedIn } from '../title';
import { KIND_WORD } from '../vocabulary/kinds';
import { MAIL_HEADER, SUBJECT_LABEL } from '../vocabulary/labels';
import { CASE_OPENING } from '../vocabulary/parts';
import { STREET_WORD } from '../vocabulary/senders';
import { blocksOf, canBeSubject, isAside, lineBelow, subjectOf } from './subject-lines';

export const SUBJECT_WEIGHTS = {
  /** Any line of the head is offered. */
  inHead: 5,
  /** After "Betreff:". */
  labelled: 80,
  /** Between the address and the salutation, flush with the text or centred. */
  aboveSalutation: 52,
  /** The same in a document without salutation, where tables stand there too. */
  aboveText: 18,
  /** Directly below the salutation, as English letters have it. */
  belowSalutation: 45,
  /** "in dem Rechtsstreit A gegen B", with which a court's letter begins. */
  namesTheCase: 56,
  /** A kind of document on a line of its own, below the heading of a case. */
  headingInText: 40,
  emphasised: 20,
  /** Of all lines in the head, but for the sender's name. */
  largest: 15,
  /** Begins with a kind of document: "Beschluss", "Rechnung". */
  namesAKind: 28,
  /** Is little more than that kind. */
  isAKind: 22,
  /** "A ./. B" */
  namesParties: 12,
  /** Only numbers and references to earlier letters. */
  onlyAsides: -24,
  /** One of several cells in its line. */
  inTable: -22,
  inLetterhead: -15,
  /** Holds an address, or begins in mid-sentence. */
  notAHeading: -25,
  /** "Ihr Zeichen", "Telefon", or what stands under them. */
  formEntry: -25,
  isSender: -60,
};

type Subject = Candidate<keyof typeof SUBJECT_WEIGHTS>;

/** The small words inside the name of a case. Any other begins the sentence that follows it. */
const WITHIN_CASE_NAME =
  /^(?:gegen|wegen|und|von|van|de[nrs]?|die|für|u\.|u\.a\.|a\.|geb\.|e\.V\.|mbH|eG|am|\.\/\.),?$/;

export function subjectCandidates(layout: Layout, sender: string): Subject[] {
  const { first } = layout;
  return [
    ...labelled(first),
    ...inHead(first, sender),
    ...belowSalutation(first),
    ...caseName(layout),
    ...headingsInText(layout),
  ];
}

function labelled(zones: Zones): Subject[] {
  const { head } = zones;
  const label = head.find((cell) => has(cell, SUBJECT_LABEL));
  const start =
    label && (subjectOf([label]).value === '' ? (rightOf(label, head) ?? below(label, head, 2)) : label);
  if (!start) return [];
  const lines = [start];
  const isNextEntry = (cell: Cell): boolean => leftOf(cell, head) !== undefined || has(cell, MAIL_HEADER);
  for (let next = lineBelow(start, head); next && !isNextEntry(next); next = lineBelow(next, head))
    lines.push(next);
  return [
    {
      ...subjectOf(lines.filter((cell) => cell === start || !isAside(cell, zones))),
      signs: { labelled: true },
    },
  ];
}

function inHead(zones: Zones, sender: string): Subject[] {
  const cells = zones.head.filter((cell) => canBeSubject(cell, zones));
  const telling = cells.filter((cell) => !isAside(cell, zones) && !isPartOf(cell.text, sender));
  const largest = Math.max(zones.textSize * 1.2, ...telling.map(({ size }) => size));
  return blocksOf(cells).map((block) => {
    const onlyAsides = !block.some((cell) => telling.includes(cell));
    const lines = onlyAsides ? block : block.filter((cell) => telling.includes(cell));
    const top = lines[0] as Cell;
    const subject = subjectOf(lines);
    const signs = {
      ...signsOfPlace(top, zones),
      emphasised: isEmphasised(top, zones),
      largest: lines.some(({ size }) => size === largest),
      namesAKind: !onlyAsides && kindNamedIn(subject.value) !== null,
      isAKind: !onlyAsides && (isKindAlone(top) || (!zones.salutation && beginsWithKind(top))),
      namesParties: / (?:\.\/\.|gegen) /.test(subject.value),
      onlyAsides,
      notAHeading: /^\p{Ll}/u.test(subject.value) || (!zones.salutation && lines.some(isAddressLine)),
      formEntry: onlyAsides && isFormEntry(top, zones),
      isSender: isPartOf(top.text, sender),
    };
    return { ...subject, signs };
  });
}

function signsOfPlace(
  top: Cell,
  { salutation, cells, head, addressee, letterhead }: Zones,
): Subject['signs'] {
  const margin = (salutation ?? cells.find(isProse) ?? addressee[0])?.box.x ?? 0.12;
  const inLetterhead = letterhead.includes(top) && (addressee.length > 0 || top.box.y < 0.1);
  const belowAddress = top.line > (addressee.at(-1)?.line ?? 0) && !inLetterhead;
  const placed = belowAddress && (top.box.x < margin + 0.08 || isCentred(top));
  return {
    inHead: true,
    aboveSalutation: placed && salutation !== null,
    aboveText: placed && salutation === null,
    inTable: head.filter(({ line }) => line === top.line).length > 2,
    inLetterhead,
  };
}

function isKindAlone(cell: Cell): boolean {
  const words = closedUp(cell.text).split(' ');
  return words.length <= 4 && has(cell, KIND_WORD) && !/:./.test(cell.text) && !/ vom /.test(cell.text);
}

function isFormEntry(cell: Cell, { fields }: Zones): boolean {
  const roles = fields.filter((field) => field.cell === cell).map(({ role }) => role);
  return !/\d/.test(cell.text) || !roles.some((role) => ['case', 'account', 'otherDate'].includes(role));
}

function beginsWithKind(cell: Cell): boolean {
  return find(cell, KIND_WORD)?.start === 0 && !cell.text.includes(':');
}

function isAddressLine(cell: Cell): boolean {
  return hasTown(cell) || (isStreet(cell) && has(cell, STREET_WORD));
}

function headingsInText({ first, pages }: Layout): Subject[] {
  if (first.salutation) return [];
  return pages
    .slice(0, 2)
    .flatMap(({ cells }) =>
      cells.filter((cell) => !first.head.includes(cell) && isCentred(cell) && isKindAlone(cell)),
    )
    .slice(0, 1)
    .map((cell) => ({
      ...subjectOf([cell]),
      signs: { headingInText: true, emphasised: isEmphasised(cell, first) },
    }));
}

function isEmphasised(cell: Cell, { textSize }: Zones): boolean {
  return (
    cell.bold ||
    cell.size > textSize * 1.2 ||
    closedUp(cell.text) !== cell.text ||
    /^[^\p{Ll}]{6,}$/u.test(cell.text)
  );
}

function belowSalutation(zones: Zones): Subject[] {
  const { salutation, cells } = zones;
  const top = salutation && below(salutation, cells, 4);
  if (!top || !/^\p{Lu}/u.test(top.text)) return [];
  const lines =
    blocksOf(cells.filter(({ line }) => line >= top.line)).find((block) => block[0] === top) ?? [];
  const heading = top.bold ? lines.filter(({ bold }) => bold) : lines;
  if (
    heading.length > 4 ||
    heading.some((cell) => /[.,!?]$/.test(cell.text) && !/(?:Ltd|Inc|Co)\.$/.test(cell.text))
  )
    return [];
  const signs = {
    belowSalutation: true,
    emphasised: isEmphasised(top, zones),
    labelled: has(top, SUBJECT_LABEL),
  };
  return [{ ...subjectOf(heading), signs }];
}

function caseName({ body, first }: Layout): Subject[] {
  const start = slice(body, 0, 400);
  const opening = find(start, CASE_OPENING);
  if (!opening || opening.start > 120) return [];
  const rest = slice(start, opening.end);
  const verb = rest.tokens.find(
    ({ word }) => /^\p{Ll}/u.test(word.text) && !WITHIN_CASE_NAME.test(word.text),
  );
  const name = trim(slice(rest, 0, verb?.start), /[\s,:–-]/);
  if (!/gegen |\.\/\.|wegen /.test(name.text) || name.text.length > 160) return [];
  // "in der Strafsache gegen A" has no name without its opening.
  const passage = /^\p{Ll}/u.test(name.text)
    ? slice(start, opening.start + 7, opening.end + 1 + name.text.length)
    : name;
  return [
    {
      value: closedUp(passage.text),
      passage,
      signs: { namesTheCase: true, inTable: first.salutation === null },
    },
  ];
}
