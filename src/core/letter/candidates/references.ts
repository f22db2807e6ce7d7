import type { Finding } from '../draft';
import { fieldsInText, type Field } from '../layout/fields';
import { isProse } from '../layout/flow';
import type { Layout } from '../layout/letter-layout';
import { rank, type Candidate } from '../rank';
import { isPartOf, tellingWords } from '../text/names';
import { legibilityOf, shareWords, slice, type Passage } from '../text/passage';
import { courtReferencesIn, firmReferencesIn, referenceAt } from '../text/references';
import { findAll, has } from '../text/search';
import { TAX_NUMBER, TAX_OFFICE, type Role } from '../vocabulary/labels';
import { COUNSEL, NEXT_PARTY } from '../vocabulary/parts';
import { COURT } from '../vocabulary/senders';
import { isPersonsName } from './sender-names';

const OWN_WEIGHTS = {
  /** "Ihr Zeichen" and kin. */
  calledYours: 75,
  inHead: 15,
  /** A plain "Az." after the firm's name, as in the heading of a decision. */
  afterFirmsName: 70,
  /** A plain "Az." after some lawyer's name, when the firm's is not known. */
  afterCounsel: 35,
  /** A private person has no file number: the one in their letter is ours. */
  quotedByPerson: 50,
  /** Without a label, but shaped like a firm's reference and in the subject. */
  bareInSubject: 35,
  /** The same, alone in the info block beside a reference of the sender's: OCR lost its label. */
  bareInForm: 32,
};

const THEIR_WEIGHTS = {
  /** "Unser Zeichen" and kin. */
  calledOurs: 80,
  /** "Aktenzeichen", "Geschäftsnummer". */
  fileNumber: 65,
  /** Of a claim, a bill or a proceeding; or a tax office's Steuernummer. */
  caseNumber: 60,
  /** Of a customer, a contract or a policy. */
  accountNumber: 40,
  /** Shaped like a court's or a prosecutor's reference. */
  courtShape: 20,
  /** With no label and nothing else in its cell, as at the top of a decision. */
  standsAlone: 25,
  inHead: 15,
  /** The text names other people's files too. */
  inText: -45,
  /** In the first sentences of an organisation's letter. */
  inOpening: 18,
  /** Only initials: a dictation mark identifies nothing. */
  withoutDigits: -48,
};

type OwnCandidate = Candidate<keyof typeof OWN_WEIGHTS>;
type TheirCandidate = Candidate<keyof typeof THEIR_WEIGHTS>;

/** A reference after a label, with the text that leads up to the label. */
type Labelled = { role: Role; label: Passage; passage: Passage; inHead: boolean; leadIn: Passage };

const LEAD_IN = 160;
const LEGIBLE_SUFFIX = 0.7;

/** A letter names its own number in its first sentences; later ones are citations. */
const OPENING = 600;

/** What the other candidates found: it says whose an unclaimed reference is. */
export type Known = { sender: string; subject: Passage | null };

export function referenceFindings(layout: Layout, known: Known): { own: Finding[]; theirs: Finding[] } {
  const labelled = labelledReferences(layout);
  const ours = labelled.map((reference) => ownCandidate(reference, layout, known)).filter(isClaimed);
  const unclaimed = ({ passage }: { passage: Passage }): boolean =>
    !ours.some((own) => shareWords(own.passage, passage));
  const theirs = [
    ...labelled.map((reference) => theirCandidate(reference, layout, known)),
    ...courtShaped(layout),
  ].filter(unclaimed);
  const bare = [
    ...bareInSubject(known),
    ...(theirs.some(({ signs }) => signs.inHead) ? bareInForm(layout) : []),
  ].filter(({ passage }) => !theirs.some((other) => shareWords(other.passage, passage)));
  return {
    own: rank([...ours, ...bare].map(withoutSmudgedSuffix), OWN_WEIGHTS),
    theirs: rank(theirs, THEIR_WEIGHTS),
  };
}

function labelledReferences({ first, body }: Layout): Labelled[] {
  const isInHead = ({ cell, opensCell }: Field): boolean =>
    first.head.includes(cell) ||
    (opensCell &&
      (cell.box.x > 0.6 || !first.salutation) &&
      !first.footer.includes(cell) &&
      !first.caseOpening);
  const inForm = first.fields
    .filter(isInHead)
    .map((field) => ({ ...field, inHead: true, leadIn: before(field.label, field.cell) }));
  const inText = fieldsInText(body).map((field) => ({
    ...field,
    inHead: false,
    leadIn: before(field.label, body),
  }));
  return [...inForm, ...inText].flatMap(({ values, ...field }) => {
    const passage = values.map(referenceAt).find((reference) => reference !== null);
    return passage ? [{ ...field, passage }] : [];
  });
}

function before(label: Passage, whole: Passage): Passage {
  const start = whole.tokens.find(({ word }) => word === label.tokens[0]?.word)?.start ?? 0;
  return slice(whole, Math.max(0, start - LEAD_IN), start);
}

function ownCandidate(
  { role, passage, inHead, leadIn }: Labelled,
  { firm }: Layout,
  known: Known,
): OwnCandidate {
  const open = role === 'file' && courtReferencesIn(passage).length === 0;
  const party = slice(leadIn, findAll(leadIn, NEXT_PARTY).at(-1)?.start ?? 0);
  const claims = {
    calledYours: role === 'own',
    afterFirmsName: open && namesFirm(party.text, [firm.name, ...firm.anwaelte]),
    afterCounsel: open && firm.name === '' && has(party, COUNSEL),
    quotedByPerson: open && isPrivate(known.sender) && firmReferencesIn(passage).length > 0,
  };
  const signs = { ...claims, inHead: inHead && Object.values(claims).includes(true) };
  return { value: passage.text, passage, signs };
}

/** OCR cannot tell "KM01" from "KMO1". The number is the reference; a clerk's suffix is kept only if it is beyond doubt. */
function withoutSmudgedSuffix(candidate: OwnCandidate): OwnCandidate {
  const { value, passage } = candidate;
  const number = /^\d+[/-]\d+(?= ?\p{L})/u.exec(value)?.[0];
  if (!number) return candidate;
  const suffix = slice(passage, number.length);
  const legibility = legibilityOf(suffix);
  const smudged = legibility < LEGIBLE_SUFFIX || (legibility < 1 && /O\d|\dO/.test(suffix.text));
  return smudged ? { ...candidate, value: number, passage: slice(passage, 0, number.length) } : candidate;
}

function isClaimed({ signs }: OwnCandidate): boolean {
  return Object.values(signs).includes(true);
}

/** Courts shorten a firm to its first name: "RAe Marquardt pp." */
function namesFirm(text: string, names: readonly string[]): boolean {
  const [firstName] = tellingWords(names[0] ?? '');
  return [...names, firstName ?? ''].some((name) => isPartOf(name, text));
}

function isPrivate(sender: string): boolean {
  return isPersonsName({ text: sender, tokens: [] }) && !/Dipl|Ing\./.test(sender);
}

function theirCandidate(
  { role, label, passage, inHead }: Labelled,
  { first, body }: Layout,
  { sender }: Known,
): TheirCandidate {
  const isTaxNumber = has(label, TAX_NUMBER);
  const fromTaxOffice = has(sender, TAX_OFFICE);
  const kinds = {
    calledOurs: role === 'theirs',
    fileNumber: role === 'file',
    caseNumber: role === 'case' || (isTaxNumber && fromTaxOffice),
    accountNumber: role === 'account' && !isTaxNumber,
  };
  if (!Object.values(kinds).includes(true)) return { value: passage.text, passage, signs: {} };
  const courtShape = courtReferencesIn(passage).length > 0 && has(sender, COURT);
  const inOpening =
    !inHead &&
    first.salutation !== null &&
    !isPrivate(sender) &&
    shareWords(passage, slice(body, 0, OPENING));
  const signs = {
    ...kinds,
    courtShape,
    inHead,
    inText: !inHead,
    inOpening,
    withoutDigits: !/\d/.test(passage.text),
  };
  return { value: passage.text, passage, signs };
}

function courtShaped({ first }: Layout): TheirCandidate[] {
  return first.cells.flatMap((cell) =>
    courtReferencesIn(cell).map((passage) => {
      const standsAlone = !/[\p{L}\p{N}]{3}/u.test(cell.text.replace(passage.text, ''));
      const inHead = first.head.includes(cell) || (!isProse(cell) && cell.box.y < 0.5);
      return { value: passage.text, passage, signs: { courtShape: true, standsAlone, inHead } };
    }),
  );
}

function bareInSubject({ subject }: Known): OwnCandidate[] {
  if (!subject) return [];
  return firmReferencesIn(subject)
    .filter((passage) => {
      const isMonth =
        /^(?:0?\d|1[0-2])[/-]\d+$/.test(passage.text) || /^20\d\d[/-](?:20)?\d\d$/.test(passage.text);
      return !isMonth && /(?:[,(–-]|Akte|Sache|Mandat|^|:) ?$/.test(before(passage, subject).text);
    })
    .map((passage) => ({ value: passage.text, passage, signs: { bareInSubject: true } }));
}

function bareInForm({ first }: Layout): OwnCandidate[] {
  const isTaken = (cell: Passage): boolean =>
    first.fields.some(({ values: [value] }) => value !== undefined && shareWords(value, cell));
  return first.head
    .filter((cell) => !isTaken(cell))
    .flatMap((cell) => firmReferencesIn(cell).filter(({ text }) => text === cell.text && /\p{L}/u.test(text)))
    .map((passage) => ({ value: passage.text, passage, signs: { bareInForm: true } }));
}
