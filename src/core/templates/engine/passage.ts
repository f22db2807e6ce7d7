import { union } from '../../document/box';
import type { Box, Word } from '../../document/document';

/** A word with its place in the document and its offsets in the text of a passage. */
export type Token = { word: Word; page: number; line: number; start: number; end: number };

/** Text that still knows which words it came from, however it is cut and joined. */
export type Passage = { text: string; tokens: readonly Token[] };

export const EMPTY: Passage = { text: '', tokens: [] };

export function slice({ text, tokens }: Passage, start: number, end = text.length): Passage {
  return {
    text: text.slice(start, end),
    tokens: tokens
      .filter((token) => token.start < end && token.end > start && start < end)
      .map((token) => ({
        ...token,
        start: Math.max(token.start, start) - start,
        end: Math.min(token.end, end) - start,
      })),
  };
}

export function join(passages: readonly Passage[], separator: string): Passage {
  let text = '';
  const tokens: Token[] = [];
  for (const passage of passages) {
    if (passage.text === '') continue;
    if (text !== '') text += separator;
    const shift = text.length;
    for (const { word, page, line, start, end } of passage.tokens)
      tokens.push({ word, page, line, start: start + shift, end: end + shift });
    text += passage.text;
  }
  return { text, tokens };
}

/** From the first of these tokens of the line to the last. */
export function spanning(line: Passage, tokens: readonly Token[]): Passage {
  return slice(line, tokens[0]?.start ?? 0, tokens.at(-1)?.end ?? 0);
}

/** The part of a line whose words' boxes pass the test. */
export function where(line: Passage, test: (box: Box) => boolean): Passage {
  const runs: Token[][] = [[]];
  for (const token of line.tokens) {
    if (test(token.word.box)) runs.at(-1)?.push(token);
    else if (runs.at(-1)?.length) runs.push([]);
  }
  return join(
    runs.map((run) => spanning(line, run)),
    '  ',
  );
}

export function boxOf(tokens: readonly Token[]): Box {
  return union(tokens.map(({ word }) => word.box));
}
