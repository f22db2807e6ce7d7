import type { Page, Place, Word } from './document';
import { linesOf } from './lines';

/** Where words stand that a person picked on the page with this number. */
export function pickedPlace(page: Page, number: number, words: readonly Word[]): Place {
  const line = linesOf(page).find((candidate) => candidate.words.some(({ word }) => word === words[0]));
  return { page: number, line: line?.number ?? 1, boxes: words.map(({ box }) => box) };
}
