import { expect, test } from 'vitest';
import { corpusLetters } from './support/corpus';
import { measureBatch } from './support/measure';

const files = corpusLetters().map((letter) => letter.digital);

test.skipIf(files.length === 0)('the digital letters take under 20 s in all', async () => {
  const { letters, wallSeconds, cpuSeconds } = await measureBatch(files);
  console.log(
    `${letters.length} letters, ${letters.flat().length} pages: ${wallSeconds.toFixed(1)} s, ${cpuSeconds} s CPU`,
  );
  expect(letters).toHaveLength(files.length);
  expect(wallSeconds).toBeLessThan(20);
});
