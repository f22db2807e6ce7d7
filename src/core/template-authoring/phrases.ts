import { right, union } from '../document/box';
import type { Box, Page, Word } from '../document/document';
import { type Line, linesOf } from '../document/lines';

/** Words of one line that belong together: a label up to its colon, a value, a table's cell. */
export type Phrase = { words: readonly Word[]; text: string; box: Box };

export function phraseOf(words: readonly Word[]): Phrase {
  return { words, text: words.map((word) => word.text).join(' '), box: union(words.map((word) => word.box)) };
}

/** The line cut at each column gap and after each colon. */
export function phrasesOf(line: Line): Phrase[] {
  const runs: Word[][] = [];
  for (const [index, { word, start }] of line.words.entries()) {
    const previous = line.words[index - 1];
    const continues = previous && start - previous.end === 1 && !previous.word.text.endsWith(':');
    if (continues || (previous && word.text === ':')) runs.at(-1)?.push(word);
    else runs.push([word]);
  }
  return runs.map(phraseOf);
}

/** The page's lines that hold any of the words, from top to bottom. */
export function linesWith(page: Page, words: readonly Word[]): Line[] {
  return linesOf(page).filter((line) => line.words.some(({ word }) => words.includes(word)));
}

/** The words line by line, whatever order they were picked in. */
export function rowsOf(page: Page, words: readonly Word[]): Phrase[] {
  return linesWith(page, words).map((line) =>
    phraseOf(line.words.map(({ word }) => word).filter((word) => words.includes(word))),
  );
}

export function phraseAround(page: Page, word: Word): Phrase {
  const phrases = linesWith(page, [word]).flatMap(phrasesOf);
  return phrases.find(({ words }) => words.includes(word)) ?? phraseOf([word]);
}

export function hasDigit({ text }: { text: string }): boolean {
  return /\d/.test(text);
}

/** Whether one stands above the other, at least in part. */
export function overlap(a: Box, b: Box): boolean {
  return a.x < right(b) && b.x < right(a);
}

/** What a person marked on a page, which counts from 1. A click means more than its word; a drag is exact. */
export type Mark = { page: number; words: readonly Word[]; area: Box; dragged: boolean };
