import type { Place } from '../document/document';

export const FACT_NAMES = [
  'absender',
  'datum_schreiben',
  'aktenzeichen_fremd',
  'aktenzeichen_eigen',
  'betreff',
  'titel',
] as const;
export type FactName = (typeof FACT_NAMES)[number];

/** Who gave a value, in order of precedence. */
export const ORIGINS = ['manuell', 'xjustiz', 'entwurf', 'vorlage', 'gelernt', 'leser', 'modell'] as const;
export type Origin = (typeof ORIGINS)[number];

/** One candidate for a fact. A date's value is ISO; the others are as printed. */
export type Finding = { value: string; confidence: number; place: Place | null };

/** A sign that the letter may start or name a deadline. */
export type Hint = { schluesselwort: string; quelle_zitat: string; place: Place | null };

export type Gap = { feld: string; grund: string };

/** What one source claims about a letter, before any proof. */
export type Draft = {
  origin: Exclude<Origin, 'manuell'>;
  /** For each fact, the best candidate first. */
  findings: Partial<Record<FactName, readonly Finding[]>>;
  hints: readonly Hint[];
  gaps: readonly Gap[];
};

/** What a person typed or picked. Null says that the letter has no such thing. */
export type TypedFacts = Partial<Record<FactName, { value: string | null; place: Place | null }>>;
