import search from 'approx-string-match';
import { editDistance } from '../../values/similarity';
import { holdsCentre } from '../../document/box';
import type { Match } from '../schema';
import { type Passage, where } from './passage';
import { compile, literally } from './patterns';
import { areaBox, onPage, type Sheet } from './sheets';

/** Where a match holds, with offsets in the text of the whole line. */
export type Hit = { sheet: Sheet; line: Passage; start: number; end: number };

type Span = { start: number; end: number };

export function occurs(match: Match, sheets: readonly Sheet[]): boolean {
  return onPage(sheets, match.seite).some((sheet) => sheet.lines.some((line) => holdsOn(match, line)));
}

export function holdsOn(match: Match, line: Passage): boolean {
  const { text } = visiblePart(match, line);
  return text !== '' && (text.search(patternOf(match)) >= 0 || fuzzySpans(match, text).length > 0);
}

/** In the order of the document. Fuzzy hits count only if there is no exact one. */
export function hitsOf(match: Match, sheets: readonly Sheet[]): Hit[] {
  const find = (spansIn: (match: Match, text: string) => Span[]): Hit[] =>
    sheets.flatMap((sheet) =>
      sheet.lines.flatMap((line) => {
        const part = visiblePart(match, line);
        return spansIn(match, part.text).flatMap((span) => hitIn(sheet, line, part, span));
      }),
    );
  const exact = find(exactSpans);
  return exact.length > 0 ? exact : find(fuzzySpans);
}

export function describeMatch({ text, regex }: Match): string {
  return `„${text ?? regex}“`;
}

function visiblePart({ bereich }: Match, line: Passage): Passage {
  return bereich ? where(line, (box) => holdsCentre(areaBox(bereich), box)) : line;
}

/** Carries a span from the visible part of a line over to the whole line. It must touch a word. */
function hitIn(sheet: Sheet, line: Passage, part: Passage, { start, end }: Span): Hit[] {
  const touched = part.tokens.filter((token) => token.start < end && token.end > start);
  const [first, last] = [touched[0], touched.at(-1)];
  const from = line.tokens.find(({ word }) => word === first?.word);
  const to = line.tokens.find(({ word }) => word === last?.word);
  if (!first || !last || !from || !to) return [];
  return [
    {
      sheet,
      line,
      start: from.start + Math.max(0, start - first.start),
      end: to.end - Math.max(0, last.end - end),
    },
  ];
}

const patterns = new WeakMap<Match, RegExp>();

function patternOf(match: Match): RegExp {
  const pattern =
    patterns.get(match) ??
    compile(match.regex ?? literally(match.text?.trim() ?? ''), 'g', match.gross_klein);
  patterns.set(match, pattern);
  return pattern;
}

function exactSpans(match: Match, text: string): Span[] {
  return [...text.matchAll(patternOf(match))].map(({ 0: found, index }) => ({
    start: index,
    end: index + found.length,
  }));
}

function fuzzySpans({ text: wanted, unscharf, gross_klein }: Match, text: string): Span[] {
  if (!wanted || unscharf === 0) return [];
  // İ is the one letter whose lower case is longer, which would shift the offsets.
  const comparable = (any: string): string =>
    (gross_klein ? any : any.replaceAll('İ', 'i').toLowerCase()).replace(/\s+/g, ' ');
  const [needle, haystack] = [comparable(wanted.normalize('NFC').trim()), comparable(text)];
  const spans: Span[] = [];
  // Of overlapping hits the shortest is kept, so that an anchor does not bite into its neighbours.
  for (const { start, end, errors } of search(haystack, needle, Math.min(unscharf, needle.length - 1))) {
    if (start < (spans.at(-1)?.end ?? 0)) continue;
    let from = start;
    while (editDistance(haystack.slice(from + 1, end), needle) <= errors) from += 1;
    spans.push({ start: from, end });
  }
  if (spans.length === 0) return spans;
  const offsets = [...text.matchAll(/\s+|\S/g)].map(({ index }) => index);
  return spans.map(({ start, end }) => ({ start: offsets[start] ?? 0, end: offsets[end] ?? text.length }));
}
