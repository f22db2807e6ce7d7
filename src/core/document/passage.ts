import type { Word } from './document';

/** A word with its page and line, and its offsets in the text of a passage. */
export type Token = { word: Word; page: number; line: number; start: number; end: number };

/** Text that still knows which words it came from, however it is cut and joined. */
export type Passage = { text: string; tokens: readonly Token[] };

export function join(passages: readonly Passage[], separator = ' '): Passage {
  let text = '';
  const tokens: Token[] = [];
  for (const passage of passages) {
    if (passage.text === '') continue;
    if (text !== '') text += separator;
    for (const token of passage.tokens) tokens.push(shifted(token, text.length));
    text += passage.text;
  }
  return { text, tokens };
}

/** The mean confidence of its words; 0 if it has none. */
export function legibilityOf({ tokens }: Passage): number {
  return tokens.reduce((sum, { word }) => sum + word.confidence, 0) / Math.max(tokens.length, 1);
}

export function shifted({ word, page, line, start, end }: Token, by: number): Token {
  return { word, page, line, start: start + by, end: end + by };
}
