import { expect, test } from 'vitest';
import { pickedText } from '../../../src/core/document/picked-text';
import { pagesOfText } from '../../../src/core/document/text-file';

const page = pagesOfText('Muster AG, Hafenweg\n\nKöln, den 13. November 2026')[0]!;

test.each([
  { picked: ['Muster', 'AG,'], text: 'Muster AG', line: 1, boxes: 2 },
  { picked: ['November'], text: '13. November 2026', line: 3, boxes: 3 },
  { picked: ['den', '13.'], text: 'den 13.', line: 3, boxes: 2 },
])('picking $picked gives „$text“', ({ picked, text, line, boxes }) => {
  const words = page.words.filter((word) => picked.includes(word.text));
  expect(pickedText(page, 2, words)).toMatchObject({
    text,
    place: { page: 2, line, boxes: { length: boxes } },
  });
});
