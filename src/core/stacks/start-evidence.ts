import type { PageNumber } from './page-number';
import type { Traits } from './traits';

/** A page, seen after the pages of the letter before it. */
export type Seam = { page: Traits; letter: readonly Traits[]; last: Traits; onBack: boolean };

type Evidence = { weight: number; holds: (seam: Seam) => boolean };

/**
 * A cut too many costs a key. A cut too few puts one client's letter into another's file. So the
 * threshold is low, and a page that opens like a letter needs a tie to the one before to stay with it.
 */
const THRESHOLD = 4;

const EVIDENCE: Readonly<Record<string, Evidence>> = {
  addressedToUs: { weight: 4, holds: ({ page }) => page.addressee === 'firm' },
  addressedToOthers: { weight: 1, holds: ({ page }) => page.addressee === 'other' },
  salutation: { weight: 3, holds: ({ page }) => page.salutation },
  rubrum: { weight: 3, holds: ({ page }) => page.rubrum && !page.salutation },
  letterhead: { weight: 1, holds: ({ page }) => page.letterhead },
  informationBlock: { weight: 1, holds: ({ page }) => page.informationBlock },
  heading: { weight: 1, holds: ({ page }) => page.heading },
  dated: { weight: 1, holds: ({ page }) => page.date !== null },
  numberedOne: { weight: 2.5, holds: ({ page }) => page.number?.page === 1 },
  newFax: { weight: 4, holds: ({ page }) => page.faxNumber?.page === 1 },
  faxEnded: { weight: 2, holds: ({ page, last }) => last.faxNumber !== null && !page.faxNumber },
  newCase: { weight: 1.5, holds: (seam) => seam.page.caseNumbers.length > 0 && !sharesReference(seam) },
  letterEnded: {
    weight: 1,
    holds: ({ letter, last }) => isLast(last.number) || letter.some(({ closing }) => closing),
  },

  numberFollows: { weight: -12, holds: numberFollows },
  numberedLater: { weight: -3, holds: ({ page }) => (page.number?.page ?? 1) > 1 },
  pagesToCome: { weight: -3, holds: ({ page, last }) => hasMore(last.number) && page.number?.page !== 1 },
  faxGoesOn: { weight: -7, holds: ({ page, last }) => follows(last.faxNumber, page.faxNumber) },
  onBack: { weight: -6, holds: ({ onBack }) => onBack },
  startsMidSentence: { weight: -4, holds: ({ page }) => page.startsMidSentence },
  lastBrokeOff: { weight: -1.5, holds: ({ last }) => last.endsMidSentence && !last.closing },
  noOpening: { weight: -1, holds: ({ page }) => !page.addressee && !page.salutation && !page.rubrum },
  headedEnclosure: { weight: -6, holds: ({ page }) => page.headedEnclosure },
  announced: {
    weight: -1,
    holds: (seam) => mayBeEnclosure(seam) && seam.letter.some((one) => one.announcesEnclosure),
  },
  sameCase: { weight: -5, holds: (seam) => mayBeEnclosure(seam) && sharesReference(seam) },
  samePeople: { weight: -3, holds: (seam) => mayBeEnclosure(seam) && sharesName(seam) && !isOtherCase(seam) },
  sameDispatch: { weight: -4, holds: (seam) => sharesReference(seam) && sharesDate(seam) },
};

export function startsLetter(seam: Seam): boolean {
  const weights = Object.values(EVIDENCE).map(({ weight, holds }) => (holds(seam) ? weight : 0));
  return weights.reduce((sum, weight) => sum + weight) >= THRESHOLD;
}

const isLast = (number: PageNumber | null): boolean => number !== null && number.page === number.of;
const hasMore = (number: PageNumber | null): boolean => number !== null && number.page < (number.of ?? 0);
const follows = (before: PageNumber | null, next: PageNumber | null): boolean =>
  before !== null && next?.page === before.page + 1 && next.of === before.of;

/** Two letters to us in one matter are two letters; only what was written to others, or to no one, is enclosed. */
const mayBeEnclosure = ({ page }: Seam): boolean => page.addressee !== 'firm';

function numberFollows({ page, letter, last }: Seam): boolean {
  const number = page.number?.page ?? page.bareNumber;
  return number === letter.length + 1 || follows(last.number, page.number);
}

function sharesReference({ page, letter }: Seam): boolean {
  const known = new Set(letter.flatMap(({ caseNumbers, references }) => [...caseNumbers, ...references]));
  const own = page.caseNumbers.length > 0 ? page.caseNumbers : page.references;
  return own.some((reference) => known.has(reference));
}

/** Both name a court's case, and not the same one. */
function isOtherCase(seam: Seam): boolean {
  const hasCase = ({ caseNumbers }: Traits): boolean => caseNumbers.length > 0;
  return hasCase(seam.page) && seam.letter.some(hasCase) && !sharesReference(seam);
}

function sharesName({ page, letter }: Seam): boolean {
  return letter.some(
    ({ names, words }) =>
      names.some((name) => page.words.has(name)) || page.names.some((name) => words.has(name)),
  );
}

function sharesDate({ page, letter }: Seam): boolean {
  return page.date !== null && page.date === letter[0]?.date;
}
