import { findDates } from '../values/date';
import type { Page, Place, Word } from './document';
import { linesOf, wordsBetween, type Line } from './lines';

/** What a person means by picking these words on the page with this number. One word of a date is all of it. */
export function pickedText(
  page: Page,
  number: number,
  picked: readonly Word[],
): { text: string; place: Place } {
  const line = linesOf(page).find(({ words }) => words.some(({ word }) => word === picked[0]));
  const words = (line && datesIn(line).find((date) => picked.every((word) => date.includes(word)))) ?? picked;
  return {
    text: words
      .map(({ text }) => text)
      .join(' ')
      .replace(/[,;:]$/, ''),
    place: { page: number, line: line?.number ?? 1, boxes: words.map(({ box }) => box) },
  };
}

function datesIn(line: Line): Word[][] {
  return findDates(line.text).map(({ start, end }) => wordsBetween(line, start, end));
}
