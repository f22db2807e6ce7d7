import type { Document } from '../../document/document';
import type { Name, NameIndex } from './name-index';
import { isGenericWord, nameWords } from './party';
import { findSpellings, isExact, meanSimilarity, type Spelling } from './spellings';
import { tokensOf, VERSUS_MARK, type Token } from './tokens';
import { CASE_WORDS, EVERYDAY_WORDS } from './vocabulary';

/** How much a name in the letter says, strongest first. */
const WEIGHTS = [
  /** Singles somebody out. */
  'telling',
  /** Would be telling, but for a slip in its spelling. */
  'misspelt',
  /** Exact, but of someone who writes about many matters. */
  'institution',
  /** May be another person, or no person: a bare surname, an everyday word, the sender's clerk. */
  'vague',
] as const;

export type NameHit = {
  name: Name;
  tier: Spelling['tier'] | 'Z2N';
  weight: (typeof WEIGHTS)[number];
  similarity: number;
  printed: string;
  /** Stands on one side of "./." or "gegen". */
  inCaption: boolean;
  tokens: readonly Token[];
};

export type Names = {
  /** The best hit of each name. */
  hits: ReadonlyMap<Name, NameHit>;
  tokens: readonly Token[];
};

/** From so many matters on, a company's name says little about which one is meant. */
const MANY_MATTERS = 4;
const MIN_BRAND_LENGTH = 5;
const CLOSE_SPELLING = 0.75;

export function findNames(
  index: NameIndex,
  letter: Document,
  sender: string | null,
  threshold: number,
): Names {
  const tokens = tokensOf(letter, index.firmPhrases);
  const firmWords = new Set(index.firmPhrases.flat());
  const spellings = findSpellings(index, tokens, threshold);
  const claimed = new Set(
    spellings
      .filter((s) => isExact(s) && s.words.length > 1)
      .flatMap((s) => s.words.map(({ token }) => token)),
  );
  const all = [
    ...spellings.map((spelling) => hitOf(spelling, tokens, sender)),
    ...tokens.flatMap((token, at) => (claimed.has(token) ? [] : shortNameHits(index, tokens, at))),
  ].filter((hit) => hit.inCaption || !hit.tokens.every(({ key }) => firmWords.has(key)));

  const hits = new Map<Name, NameHit>();
  for (const hit of all.sort(byStrength)) {
    const best = hits.get(hit.name);
    if (!best) hits.set(hit.name, hit);
    else best.inCaption ||= hit.inCaption;
  }
  return { hits, tokens };
}

export function byStrength(a: NameHit, b: NameHit): number {
  const isShort = (hit: NameHit): number => Number(hit.tier === 'Z2N');
  return (
    WEIGHTS.indexOf(a.weight) - WEIGHTS.indexOf(b.weight) ||
    isShort(a) - isShort(b) ||
    a.tier.localeCompare(b.tier) ||
    b.similarity - a.similarity
  );
}

function hitOf(spelling: Spelling, tokens: readonly Token[], sender: string | null): NameHit {
  const { name, tier, first, last } = spelling;
  const isBareSurname = name.kind === 'person' && name.words.length === 1;
  return {
    name,
    tier,
    weight: weightOf(spelling, tokens, sender),
    similarity: meanSimilarity(spelling),
    printed: tokens
      .slice(first, last + 1)
      .map((token) => token.printed)
      .join(' '),
    inCaption: standsInCaption(tokens, first, last) && !(isBareSurname && isOtherPerson(tokens, first)),
    tokens: spelling.words.map(({ token }) => token),
  };
}

function weightOf(spelling: Spelling, tokens: readonly Token[], sender: string | null): NameHit['weight'] {
  const { name, words } = spelling;
  const isInstitution =
    name.kind === 'institution' || (name.kind === 'company' && name.matters.length >= MANY_MATTERS);
  if (isInstitution) return isExact(spelling) || isMereSlip(spelling) ? 'institution' : 'vague';
  if (isPartOfLongerName(spelling, tokens) || (name.kind === 'person' && isStaff(spelling, sender)))
    return 'vague';
  const isEveryday =
    words.length === 1
      ? name.words.some((word) => EVERYDAY_WORDS.has(word) || word.length < MIN_BRAND_LENGTH)
      : name.kind === 'company' && name.words.every(isGenericWord);
  const lacksLegalForm = !words.at(-1)?.token.hasLegalForm;
  // Without its legal form, "Muster AG" is just the word "Muster".
  if (name.kind === 'company' ? (isEveryday || words.length === 1) && lacksLegalForm : isEveryday)
    return 'vague';
  if (isExact(spelling)) return 'telling';
  return words.length > 1 && isMereSlip(spelling) ? 'misspelt' : 'vague';
}

/** "Meyer" for "Meier" is a slip. "Petra" for "Peter" and "Michaela" for "Michael" are other people. */
function isMereSlip({ name, words }: Spelling): boolean {
  const [given = '', spelt = ''] = [name.words[0], words[0]?.token.key];
  const isOtherGender = given !== spelt && given.replace(/[ae]$/, '') === spelt.replace(/[ae]$/, '');
  return !isOtherGender && words.every((word) => word.similarity >= CLOSE_SPELLING);
}

/** "Paul Mai" in "Paul-Mai-Straße", "Eva Roth" in "Eva Roth-Kern" or in "Jan Roth, Eva Kern". */
function isPartOfLongerName({ name, tier, first, last }: Spelling, tokens: readonly Token[]): boolean {
  if (name.kind !== 'person') return false;
  const [opening, next] = [tokens[first], tokens[last + 1]];
  if (opening?.gap === '-' || next?.gap === '-') return true;
  const runsOn = next !== undefined && next.capitalised && next.gap === ' ';
  const hasComma = tokens.slice(first + 1, last + 1).some((token) => token.gap.includes(','));
  return tier === 'Z2' ? runsOn && isOtherPerson(tokens, first) : hasComma;
}

function isStaff({ name, words }: Spelling, sender: string | null): boolean {
  if (words.some(({ token }) => token.inOffice)) return true;
  const signsForOther = sender !== null && !nameWords(sender).includes(name.shortName ?? '');
  return signsForOther && words.every(({ token }) => token.inSignature);
}

function shortNameHits(index: NameIndex, tokens: readonly Token[], at: number): NameHit[] {
  const token = tokens[at];
  const names = token?.capitalised && !token.ofFirm && !token.inOffice && index.byShortName.get(token.key);
  if (!token || !names) return [];
  const inCaption = standsInCaption(tokens, at, at);
  const isSurname = (token.addressed || inCaption) && !isOtherPerson(tokens, at);
  const isBrand =
    token.key.length >= MIN_BRAND_LENGTH && !EVERYDAY_WORDS.has(token.key) && !isGenericWord(token.key);
  return names
    .filter((name) =>
      name.kind === 'person' ? isSurname : inCaption || (isBrand && name.words[0] === token.key),
    )
    .map((name) => ({
      name,
      tier: 'Z2N',
      weight: 'vague',
      similarity: 1,
      printed: token.printed,
      inCaption,
      tokens: [token],
    }));
}

function standsInCaption(tokens: readonly Token[], first: number, last: number): boolean {
  const [before, after] = [tokens[first - 1], tokens[last + 1]];
  // "Anspruch gegen Roth" is no caption, but nothing tells it from "Lang gegen Roth".
  return Boolean(
    (tokens[first]?.afterVersus && before?.capitalised) ||
    (after?.afterVersus && after.capitalised && !/[.:;]\s/.test(after.gap.split(VERSUS_MARK)[0] ?? '')),
  );
}

/** Whether the word at `at` has a first name of its own, before or after it. */
function isOtherPerson(tokens: readonly Token[], at: number): boolean {
  const [before, token, after] = [tokens[at - 1], tokens[at], tokens[at + 1]];
  if (!token) return false;
  const isFirstName = (token.addressed || token.afterVersus) && after?.capitalised && after.gap === ' ';
  const hasFirstName =
    before?.capitalised && token.gap === ' ' && !CASE_WORDS.has(before.key) && !/\d/.test(before.key);
  return Boolean(isFirstName || hasFirstName);
}
