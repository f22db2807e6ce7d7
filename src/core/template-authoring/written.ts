import type { WrittenDefinition } from '../templates/schema';

// The parts of a template as its author wrote them, with no default filled in.
export type WrittenField = WrittenDefinition['felder'][number];
export type WrittenSource = WrittenField['quelle'];
export type WrittenSourceOf<Kind extends WrittenSource['art']> = Extract<WrittenSource, { art: Kind }>;
export type WrittenMatch = WrittenSourceOf<'anker'>['anker'];
export type WrittenColumn = WrittenSourceOf<'tabelle'>['spalten'][number];
export type WrittenRecognition = NonNullable<WrittenDefinition['erkennung']>;
export type ScalarType = NonNullable<WrittenColumn['typ']>;

/** A thousandth of the page is finer than anyone can aim, and keeps the JSON readable. */
export function rounded(share: number): number {
  return Math.round(share * 1000) / 1000;
}
