import type { Matter } from '../matter';

export type ReferenceHit = {
  matter: Matter;
  kind: 'own' | 'variant' | 'foreign' | 'learnt';
  /** As the letter spells it. */
  printed: string;
  trust: Trust;
};

/** How far a number that matches can be believed, strongest first. */
export const TRUSTS = [
  /** Enough alone. */
  'sure',
  /** Belongs to several matters. */
  'shared',
  /** Meant as a reference, but not beyond doubt. Any party of the matter confirms it. */
  'stated',
  /** May be chance. Worth showing, and a telling party confirms it. */
  'bare',
  /** Names a person and not a case, like a customer number. Worth showing; nothing confirms it. */
  'personal',
  /** Most likely chance, like the month 11/26. Counts only if a telling party confirms it. */
  'faint',
] as const;
export type Trust = (typeof TRUSTS)[number];
