import type { Finding } from '../draft';
import { fieldsInText, type Field } from '../layout/fields';
import { isProse } from '../layout/flow';
import type { Layout } from '../layout/letter-layout';
import { rank, type Candidate, type Signs } from '../rank';
import { isPartOf, tellingWords } from '../text/names';
import { shareWords, slice, type Passage } from '../text/passage';
import { courtReferencesIn, firmReferencesIn, referenceAt } from '../text/references';
import { findAll, has } from '../text/search';
import { TAX_NUMBER, TAX_OFFICE, type Role } from '../vocabulary/labels';
import { COUNSEL } from '../vocabulary/parts';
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
};

const THEIR_WEIGHTS = {
  /** "Unser Zeichen" and kin. */
  calledOurs: 80,
  /** "Aktenzeichen", "Geschäftsnummer". */
  fileNumber: 65,
  /** Of a claim, a bill or a proceeding; or a tax office's Steuernummer. */
  caseNumber: 60,
  /** Of a customer, a contract or a policy. */
  accountNumber: 30,
  /** Shaped like a court's or a prosecutor's reference. */
  courtShape: 20,
  /** With no label and nothing else in its cell, as at the top of a decision. */
  standsAlone: 25,
  inHead: 15,
  /** The text names other people's files too. */
  inText: -40,
  /** Only initials: a dictation mark identifies nothing. */
  withoutDigits: -45,
};

type OwnCandidate = Candidate<keyof typeof OWN_WEIGHTS>;
type TheirCandidate = Candidate<keyof typeof THEIR_WEIGHTS>;

/** A reference after a label, with the text that leads up to the label. */
type Labelled = { role: Role; label: Passage; passage: Passage; inHead: boolean; leadIn: Passage };

const LEAD_IN = 160;

/** What the other candidates found: it says whose an unclaimed reference is. */
export type Known = { sender: string; subject: Passage | null };

export function referenceFindings(layout: Layout, known: Known): { own: Finding[]; theirs: Finding[] } {
  const labelled = labelledReferences(layout);
  const ours = labelled.map((reference) => ownCandidate(reference, layout, known)).filter(isClaimed);
  const unclaimed = ({ passage }: { passage: Passage }): boolean =>
    !ours.some((own) => shareWords(own.passage, passage));
  const theirs = [
    ...labelled.map((reference) => theirCandidate(reference, known)),
    ...courtShaped(layout),
  ].filter(unclaimed);
  const bare = bareInSubject(known).filter(
    ({ passage }) => !theirs.some((other) => shareWords(other.passage, passage)),
  );
  return { own: rank([...ours, ...bare], OWN_WEIGHTS), theirs: rank(theirs, THEIR_WEIGHTS) };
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
  const counsel = findAll(leadIn, COUNSEL).at(-1);
  const named = slice(leadIn, counsel?.start ?? 0).text;
  const signs: Signs<keyof typeof OWN_WEIGHTS> = {
    calledYours: role === 'own',
    afterFirmsName: open && namesFirm(named, [firm.name, ...firm.anwaelte]),
    afterCounsel: open && firm.name === '' && /Rechtsanw|RAe?\b/.test(named),
    quotedByPerson: open && isPrivate(known.sender) && firmReferencesIn(passage).length > 0,
  };
  return {
    value: passage.text,
    passage,
    signs: { ...signs, inHead: inHead && Object.values(signs).includes(true) },
  };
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

function theirCandidate({ role, label, passage, inHead }: Labelled, { sender }: Known): TheirCandidate {
  const isTaxNumber = has(label, TAX_NUMBER);
  const fromTaxOffice = has({ text: sender, tokens: [] }, TAX_OFFICE);
  const kinds = {
    calledOurs: role === 'theirs',
    fileNumber: role === 'file',
    caseNumber: role === 'case' || (isTaxNumber && fromTaxOffice),
    accountNumber: role === 'account' && !isTaxNumber,
  };
  if (!Object.values(kinds).includes(true)) return { value: passage.text, passage, signs: {} };
  const courtShape = courtReferencesIn(passage).length > 0 && has({ text: sender, tokens: [] }, COURT);
  const signs = { ...kinds, courtShape, inHead, inText: !inHead, withoutDigits: !/\d/.test(passage.text) };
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
