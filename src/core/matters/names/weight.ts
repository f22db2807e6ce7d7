import { initialsIn, isGenericWord, nameWords } from './party';
import { hasFirstName, isFirstName, isOtherPerson, standsInCaption } from './position';
import { isExact, type Spelling } from './spellings';
import type { Token } from './tokens';
import { EVERYDAY_WORDS } from './vocabulary';
import { wordKeys } from './word-key';

/** How much a name in the letter says, strongest first. */
export const WEIGHTS = [
  /** Singles somebody out. */
  'telling',
  /** Would be telling, but for a slip in its spelling or a missing middle name. */
  'misspelt',
  /** Exact, but of someone who writes about many matters. */
  'institution',
  /** May be another person, or no person: a bare surname, an everyday word, the sender's clerk. */
  'vague',
] as const;
export type Weight = (typeof WEIGHTS)[number];

/** From so many matters on, a company's name says little about which one is meant. */
const MANY_MATTERS = 4;
/** Shorter words are too often something else. */
const MIN_LENGTH_ALONE = 5;
const CLOSE_SPELLING = 0.75;

export function weightOf(spelling: Spelling, tokens: readonly Token[], sender: string | null): Weight {
  const { name, words } = spelling;
  if (writesAboutManyMatters(spelling))
    return isExact(spelling) || isMereSlip(spelling) ? 'institution' : 'vague';
  const isDoubtful =
    name.kind === 'person'
      ? isPartOfLongerName(spelling, tokens) ||
        isStaff(spelling, sender) ||
        isMereWord(spelling, tokens, sender)
      : isMereTrade(spelling, tokens);
  if (isDoubtful) return 'vague';
  if (isExact(spelling)) return name.shortened ? 'misspelt' : 'telling';
  return words.length > 1 && isMereSlip(spelling) ? 'misspelt' : 'vague';
}

/** Whether one word could stand for somebody without a first name or a legal form. */
export function isDistinctive(word: string): boolean {
  return word.length >= MIN_LENGTH_ALONE && !EVERYDAY_WORDS.has(word) && !isGenericWord(word);
}

/** A list that holds only captions has "Nordlicht" for an insurer, which looks like a surname. */
function writesAboutManyMatters({ name }: Spelling): boolean {
  const mayBeCompany =
    name.kind === 'company' || (name.words.length === 1 && name.words.every(isDistinctive));
  return name.kind === 'institution' || (mayBeCompany && name.matters.length >= MANY_MATTERS);
}

/** No list of everyday words is complete, so a bare surname must also stand where names do. */
function isMereWord({ name, first }: Spelling, tokens: readonly Token[], sender: string | null): boolean {
  if (name.words.length > 1) return false;
  const [word = ''] = name.words;
  if (!isDistinctive(word)) return true;
  const token = tokens[first];
  if (token?.hasLegalForm || nameWords(sender ?? '').includes(word)) return false;
  const standsAsName =
    token?.addressed || hasFirstName(tokens, first) || standsInCaption(tokens, first, first);
  return !standsAsName || isFirstName(tokens, first);
}

/** Without its legal form "Muster AG" is just a word, and "K & S Bau GmbH" is not every "Bau GmbH". */
function isMereTrade({ name, words, first }: Spelling, tokens: readonly Token[]): boolean {
  if (words.length > 1 && !name.words.every(isGenericWord)) return false;
  const lead = tokens[first]?.gap.split(/\n| {2}/).at(-1) ?? '';
  const hasItsInitials = initialsIn(wordKeys(lead)) === name.initials;
  return !words.at(-1)?.token.hasLegalForm || hasFirstName(tokens, first) || !hasItsInitials;
}

/** "Meyer" for "Meier" is a slip. "Petra" for "Peter" and "Michaela" for "Michael" are other people. */
function isMereSlip({ name, words }: Spelling): boolean {
  const [given = '', spelt = ''] = [name.words[0], words[0]?.token.key];
  const isOtherGender = given !== spelt && given.replace(/[ae]$/, '') === spelt.replace(/[ae]$/, '');
  return !isOtherGender && words.every((word) => word.similarity >= CLOSE_SPELLING);
}

/** "Paul Mai" in "Paul-Mai-Straße", "Eva Roth" in "Eva Roth-Kern" or in "Jan Roth, Eva Kern", "Jan Richter" in "Richter Jan Kern". */
function isPartOfLongerName({ tier, first, last, words }: Spelling, tokens: readonly Token[]): boolean {
  const [opening, next] = [tokens[first], tokens[last + 1]];
  if (opening?.gap === '-' || next?.gap === '-') return true;
  const runsOn = next !== undefined && next.capitalised && next.gap === ' ';
  const hasComma = tokens.slice(first + 1, last + 1).some((token) => token.gap.includes(','));
  if (tier !== 'Z2') return hasComma;
  const isSurnameFirst = opening === words.at(-1)?.token;
  return runsOn && (isOtherPerson(tokens, first) || (isSurnameFirst && !hasComma));
}

function isStaff({ name, words }: Spelling, sender: string | null): boolean {
  if (words.some(({ token }) => token.inOffice)) return true;
  const signsForOther = sender !== null && !nameWords(sender).includes(name.shortName ?? '');
  return signsForOther && words.every(({ token }) => token.inSignature);
}
