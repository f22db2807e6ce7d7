import { holdsCentre } from '../../document/box';
import type { Box, Document } from '../../document/document';
import { linesOf } from '../../document/lines';
import { join, type Passage, where } from './passage';

/** A page as the engine reads it. */
export type Sheet = { number: number; lines: readonly Passage[]; whole: Passage };

export function sheetsOf({ pages }: Document): Sheet[] {
  return pages.map((page, index) => {
    const lines = linesOf(page).map(({ text, words, number }) => ({
      text,
      tokens: words.map(({ word, start, end }) => ({ word, start, end, page: index + 1, line: number })),
    }));
    return { number: index + 1, lines, whole: join(lines, '\n') };
  });
}

/** Counts from 1, or back from -1. */
export function nth<Item>(items: readonly Item[], ordinal: number): Item | undefined {
  return items.at(ordinal > 0 ? ordinal - 1 : ordinal);
}

/** The one page that `seite` names, or all if it is not given. */
export function onPage(sheets: readonly Sheet[], seite: number | undefined): readonly Sheet[] {
  if (seite === undefined) return sheets;
  const sheet = nth(sheets, seite);
  return sheet ? [sheet] : [];
}

export function areaBox({ x, y, b, h }: { x: number; y: number; b: number; h: number }): Box {
  return { x, y, w: b, h };
}

export function inArea(sheet: Sheet, area: Box): Passage {
  return join(
    sheet.lines.map((line) => where(line, (box) => holdsCentre(area, box))),
    '\n',
  );
}
