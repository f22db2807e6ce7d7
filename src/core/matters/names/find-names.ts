import type { Document } from '../../document/document';
import type { Name, NameIndex } from './name-index';
import { isOtherPerson, standsInCaption } from './position';
import { findSpellings, isExact, meanSimilarity, type Spelling } from './spellings';
import { tokensOf, type Token } from './tokens';
import { isDistinctive, weightOf, WEIGHTS, type Weight } from './weight';

export type NameHit = {
  name: Name;
  tier: Spelling['tier'] | 'Z2N';
  weight: Weight;
  similarity: number;
  printed: string;
  /** Stands on one side of "./." or "gegen", or is called a party in so many words. */
  inCaption: boolean;
  tokens: readonly Token[];
};

export type Names = {
  /** The best hit of each name. */
  hits: ReadonlyMap<Name, NameHit>;
  tokens: readonly Token[];
};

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

function shortNameHits(index: NameIndex, tokens: readonly Token[], at: number): NameHit[] {
  const token = tokens[at];
  const names = token?.capitalised && !token.ofFirm && !token.inOffice && index.byShortName.get(token.key);
  if (!token || !names) return [];
  const inCaption = standsInCaption(tokens, at, at);
  const isSurname = (token.addressed || inCaption) && !isOtherPerson(tokens, at);
  const isBrand = isDistinctive(token.key);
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
