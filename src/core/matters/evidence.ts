import type { Matter } from './matter';
import { addTo } from './multimap';
import { byStrength, type NameHit, type Names } from './names/find-names';
import type { Name, NameIndex } from './names/name-index';
import { TRUSTS, type ReferenceHit } from './references/reference-hit';

/** Strongest first. The best rank that a letter reaches explains the others away. */
export const RANKS = ['reference', 'both-parties', 'one-party', 'possible', 'weak'] as const;
export type Rank = (typeof RANKS)[number];

/** All that a letter says for one matter. */
export type Evidence = {
  matter: Matter;
  rank: Rank;
  /** Enough to file on, if nothing speaks against it. */
  certain: boolean;
  /** The most trusted first. */
  references: readonly ReferenceHit[];
  /** At most one for each side, the stronger first. */
  parties: readonly NameHit[];
};

/** A name in more matters than this proposes none of them: nobody picks from such a list. */
export const MAX_PROPOSALS_BY_NAME = 8;

export function gatherEvidence(
  index: NameIndex,
  references: readonly ReferenceHit[],
  names: Names,
): Evidence[] {
  const referencesOf = new Map<Matter, ReferenceHit[]>();
  for (const hit of references.toSorted(byTrust)) addTo(referencesOf, hit.matter, hit);
  const bestOf = (side: readonly Name[]): NameHit[] =>
    side
      .flatMap((name) => names.hits.get(name) ?? [])
      .sort(byStrength)
      .slice(0, 1);

  return [...new Set([...referencesOf.keys(), ...mattersNamed(names)])].flatMap((matter) => {
    const { mandant = [], gegenseite = [] } = index.sides.get(matter) ?? {};
    const parties = distinct([...bestOf(mandant), ...bestOf(gegenseite)].sort(byStrength), names);
    return weigh(matter, referencesOf.get(matter) ?? [], parties) ?? [];
  });
}

/** Of an insurer's thousand matters, only those that another name points to as well. */
function mattersNamed({ hits }: Names): Matter[] {
  const [named, seen]: [Matter[], Set<Matter>] = [[], new Set()];
  for (const { matters } of hits.keys()) {
    for (const matter of matters) {
      if (matters.length <= MAX_PROPOSALS_BY_NAME || seen.has(matter)) named.push(matter);
      else seen.add(matter);
    }
  }
  return named;
}

function byTrust(a: ReferenceHit, b: ReferenceHit): number {
  const order = ['own', 'foreign', 'learnt', 'variant'];
  return TRUSTS.indexOf(a.trust) - TRUSTS.indexOf(b.trust) || order.indexOf(a.kind) - order.indexOf(b.kind);
}

/** One "Frau Roth" is not both sides of Roth ./. Roth. */
function distinct(parties: readonly NameHit[], { tokens }: Names): readonly NameHit[] {
  const [first, second] = parties;
  if (!first || !second || second.tokens.length > 1) return parties;
  const key = second.tokens[0]?.key;
  if (!first.tokens.some((token) => token.key === key)) return parties;
  const facesItself = tokens.some(
    (token, at) => token.afterVersus && token.key === key && tokens[at - 1]?.key === key,
  );
  return facesItself ? parties : [first];
}

function weigh(matter: Matter, all: readonly ReferenceHit[], parties: readonly NameHit[]): Evidence | null {
  const byName = weighParties(parties);
  const confirmed = all.filter((hit) => isConfirmed(hit, parties));
  if (confirmed.length > 0)
    return { matter, rank: 'reference', certain: true, references: confirmed, parties };
  const references = all.filter(({ trust }) => trust !== 'faint');
  if (byName?.certain || references.length === 0) return byName && { matter, ...byName, references, parties };
  return {
    matter,
    rank: references[0]?.trust === 'personal' ? 'weak' : 'possible',
    certain: false,
    references,
    parties,
  };
}

function isConfirmed({ trust }: ReferenceHit, parties: readonly NameHit[]): boolean {
  if (trust === 'sure') return true;
  if (trust === 'shared' || trust === 'personal') return false;
  return trust === 'stated' ? parties.length > 0 : parties.some(singlesOut);
}

/** Says who is meant, as an insurer's name or a "Frau Müller" in passing does not. */
function singlesOut({ weight, inCaption, name }: NameHit): boolean {
  return (
    weight === 'telling' ||
    weight === 'misspelt' ||
    (inCaption && name.kind !== 'institution' && weight === 'vague')
  );
}

function weighParties([first, second]: readonly NameHit[]): Pick<Evidence, 'rank' | 'certain'> | null {
  if (!first) return null;
  if (second) return weighBothParties(first, second);
  if (first.tier === 'Z2N' || first.name.matters.length > MAX_PROPOSALS_BY_NAME) return null;
  if (first.weight === 'telling') return { rank: 'one-party', certain: true };
  return { rank: first.weight === 'misspelt' || first.similarity < 1 ? 'possible' : 'weak', certain: false };
}

function weighBothParties(first: NameHit, second: NameHit): Pick<Evidence, 'rank' | 'certain'> {
  const isWhole = (hit: NameHit): boolean => hit.tier === 'Z1' || hit.tier === 'Z2';
  const agree =
    first.weight === 'telling' ||
    (first.weight === 'misspelt' && isWhole(second)) ||
    (isWhole(first) &&
      second.inCaption &&
      (first.inCaption || first.weight === 'institution') &&
      second.similarity === 1);
  return agree ? { rank: 'both-parties', certain: true } : { rank: 'possible', certain: false };
}
