import { union } from '../../../src/core/document/box';
import type { Document } from '../../../src/core/document/document';
import type { Mark } from '../../../src/core/template-authoring/phrases';
import { runTemplate } from '../../../src/core/templates/engine';
import { showValue } from '../../../src/core/templates/value';
import { aTemplate } from '../templates/support';

/** A click on the first word with this text, or a drag from it to the next word with the other. */
export function markOn({ pages }: Document, first: string, last?: string): Mark {
  const page = pages.findIndex(({ words }) => words.some(({ text }) => text === first));
  const all = pages[page]!.words;
  const from = all.findIndex(({ text }) => text === first);
  const to = last ? all.findIndex(({ text }, index) => index >= from && text === last) : from;
  const words = all.slice(from, to + 1);
  return { page: page + 1, words, area: union(words.map(({ box }) => box)), dragged: last !== undefined };
}

/** What a proposed field reads from a document, as the office writes it. */
export function readBy({ typ, quelle }: { typ?: string; quelle: object }, input: Document): string {
  return showValue(runTemplate(aTemplate({ felder: [{ name: 'wert', typ, quelle }] }), input).daten.wert);
}
