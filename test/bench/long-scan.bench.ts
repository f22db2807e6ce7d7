import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PDFDocument } from '@cantoo/pdf-lib';
import { expect, onTestFinished, test } from 'vitest';
import { corpusLetters } from './support/corpus';
import { measureBatch } from './support/measure';

/** Colour and grey JPEG scans take the most memory. */
const scans = corpusLetters().filter((letter) => letter.scan_art === 'sauber' && letter.seiten === 1);

async function readScanOf(pages: number, folder: string) {
  const stack = await PDFDocument.create();
  for (let page = 0; page < pages; page++) {
    // Loaded afresh, so that each page has an image of its own.
    const letter = await PDFDocument.load(readFileSync(scans[page % 10]!.scan));
    stack.addPage((await stack.copyPages(letter, [0]))[0]);
  }
  const [file, bytes] = [join(folder, `${pages}.pdf`), await stack.save()];
  writeFileSync(file, bytes);
  const { letters, wallSeconds, cpuSeconds, peakMegabytes } = await measureBatch([file]);
  console.log(
    `${pages} pages, ${(bytes.length / 1e6).toFixed(0)} MB: ${wallSeconds.toFixed(0)} s, ${cpuSeconds} s CPU, peak ${peakMegabytes.toFixed(0)} MB`,
  );
  expect(letters.flat().filter(Boolean)).toHaveLength(pages);
  return { secondsAPage: wallSeconds / pages, peakMegabytes };
}

test.skipIf(scans.length < 10)('from 30 to 300 pages memory stays flat and time grows linearly', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'poststelle-bench-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [short, long] = [await readScanOf(30, folder), await readScanOf(300, folder)];
  expect.soft(long.peakMegabytes).toBeLessThan(1500);
  expect.soft(long.peakMegabytes).toBeLessThan(1.3 * short.peakMegabytes);
  expect.soft(long.secondsAPage).toBeLessThan(1.1 * short.secondsAPage);
});
