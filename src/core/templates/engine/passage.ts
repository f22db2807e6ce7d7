import { union } from '../../document/box';
import type { Box } from '../../document/document';
import { join, type Passage, type Token } from '../../document/passage';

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
