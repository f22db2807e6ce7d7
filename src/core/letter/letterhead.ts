import type { Document } from '../document/document';
import type { Firm, Lesson } from '../matters/matter';
import { similarity } from '../values/similarity';
import { hasTown } from './layout/address';
import type { Cell } from './layout/cells';
import { isProse } from './layout/flow';
import { layoutOf } from './layout/letter-layout';
import type { Zones } from './layout/zones';
import { findPrintedDates } from './text/dates';
import { tellingWords } from './text/names';
import { shareWords } from './text/passage';
import { courtReferencesIn } from './text/references';
import { has } from './text/search';
import { KIND_WORD } from './vocabulary/kinds';
import { FURNITURE, POSTAL_NOTE } from './vocabulary/parts';

const UNKNOWN_FIRM: Firm = { name: '', anschrift: '', anwaelte: [] };

/** The first lines name the sender; the rest is addresses, partners and small print. */
const NAMING_LINES = 2;
const MAX_LINES = 12;

/** The share of their words that two letterheads must have in common. */
const SAME_LETTERHEAD = 0.7;
const SAME_WORD = 0.75;

/** What a sender prints on each of its letters, line by line, the lines that name it first. */
export function letterheadOf(document: Document): string[] {
  const zones = layoutOf(document, UNKNOWN_FIRM)?.first;
  if (!zones) return [];
  const { returnLine, letterhead, footer } = zones;
  const printed = [...(returnLine ? [returnLine] : []), ...letterhead, ...footer];
  return [...new Set(printed)]
    .filter((cell) => cell === returnLine || isStationery(cell, zones))
    .map(({ text }) => text)
    .slice(0, MAX_LINES);
}

/** The name that a person gave to this letterhead. Of lessons that fit equally well, the last counts. */
export function recallSender(letterhead: readonly string[], lessons: readonly Lesson[]): string | null {
  let best: { sender: string; likeness: number } | null = null;
  for (const lesson of lessons) {
    if (lesson.kind !== 'briefkopf') continue;
    const likeness = likenessOf(letterhead, lesson.briefkopf);
    if (likeness >= (best?.likeness ?? SAME_LETTERHEAD)) best = { sender: lesson.absender, likeness };
  }
  return best?.sender ?? null;
}

function isStationery(cell: Cell, { fields, stamped, addressee }: Zones): boolean {
  const isEntry = fields.some(
    ({ cell: labelCell, values: [value], opensCell }) =>
      opensCell && (labelCell === cell || (value !== undefined && shareWords(value, cell))),
  );
  const changes = findPrintedDates(cell.text).length > 0 || courtReferencesIn(cell).length > 0;
  const isCommon = [FURNITURE, POSTAL_NOTE, KIND_WORD].some((vocabulary) => has(cell, vocabulary));
  const isOurs = stamped.includes(cell) || addressee.includes(cell);
  return (
    /\p{L}{3}/u.test(cell.text) &&
    !isEntry &&
    !changes &&
    !isCommon &&
    !isOurs &&
    (!isProse(cell) || hasTown(cell))
  );
}

/** Two courts in one building share all but one word. So each word that names the one must stand in the other. */
function likenessOf(a: readonly string[], b: readonly string[]): number {
  const [wordsOfA, wordsOfB] = [wordsOf(a), wordsOf(b)];
  const names = (lines: readonly string[]): string[] =>
    wordsOf(lines.slice(0, NAMING_LINES)).filter((word) => !/\d/.test(word) && word.length > 2);
  if (names(a).length < 2 || shareOf(names(a), wordsOfB) < 1 || shareOf(names(b), wordsOfA) < 1) return 0;
  return Math.min(shareOf(wordsOfA, wordsOfB), shareOf(wordsOfB, wordsOfA));
}

function wordsOf(lines: readonly string[]): string[] {
  return [...new Set(lines.flatMap(tellingWords))];
}

function shareOf(words: readonly string[], others: readonly string[]): number {
  const found = words.filter((word) => others.some((other) => similarity(word, other) >= SAME_WORD));
  return found.length / Math.max(words.length, 1);
}
