import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PDFDocument } from '@cantoo/pdf-lib';
import { expect, onTestFinished, test } from 'vitest';
import { dropFiles } from '../browser/support/files';
import { pretendCores } from '../browser/support/office';
import { describeTasks, LONGEST_TASK_MS, openApp, watchLongTasks } from './support/app';
import { corpusLetters } from './support/corpus';
import { measureBatch, peakMegabytesDuring } from './support/measure';

const MOST_MEGABYTES = 1500;

/** Colour and grey JPEG scans take the most memory. */
const scans = corpusLetters().filter((letter) => letter.scan_art === 'sauber' && letter.seiten === 1);

async function writeScanOf(pages: number, folder: string) {
  const stack = await PDFDocument.create();
  for (let page = 0; page < pages; page++) {
    // Loaded afresh, so that each page has an image of its own.
    const letter = await PDFDocument.load(readFileSync(scans[page % 10]!.scan));
    stack.addPage((await stack.copyPages(letter, [0]))[0]);
  }
  const file = join(folder, `${pages}.pdf`);
  writeFileSync(file, await stack.save());
  return file;
}

async function readScanOf(pages: number, folder: string) {
  const file = await writeScanOf(pages, folder);
  const { letters, wallSeconds, cpuSeconds, peakMegabytes } = await measureBatch([file]);
  console.log(
    `${pages} pages, ${(statSync(file).size / 1e6).toFixed(0)} MB: ${wallSeconds.toFixed(0)} s, ${cpuSeconds} s CPU, peak ${peakMegabytes.toFixed(0)} MB`,
  );
  expect(letters.flat().filter(Boolean)).toHaveLength(pages);
  return { secondsAPage: wallSeconds / pages, peakMegabytes };
}

test.skipIf(scans.length < 10)('from 30 to 300 pages memory stays flat and time grows linearly', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'poststelle-bench-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [short, long] = [await readScanOf(30, folder), await readScanOf(300, folder)];
  expect.soft(long.peakMegabytes).toBeLessThan(MOST_MEGABYTES);
  expect.soft(long.peakMegabytes).toBeLessThan(1.3 * short.peakMegabytes);
  expect.soft(long.secondsAPage).toBeLessThan(1.1 * short.secondsAPage);
});

test.skipIf(scans.length < 10)('in the app on sixteen cores, 300 pages fit in the same memory', async () => {
  const { page, folder } = await openApp();
  await pretendCores(page, 16);
  const [file, longTasks] = [await writeScanOf(300, folder), await watchLongTasks(page)];
  const peak = await peakMegabytesDuring(async () => {
    await dropFiles(page, file);
    await page.waitForFunction(() => poststelle.inbox.letters.current![0]?.state === 'offen', null, {
      timeout: 0,
      polling: 500,
    });
  });
  const tasks = await longTasks();
  console.log(`300 pages in the app: peak ${peak.toFixed(0)} MB; ${describeTasks(tasks)}`);
  expect.soft(peak).toBeLessThan(MOST_MEGABYTES);
  expect.soft(tasks[0]?.ms ?? 0).toBeLessThanOrEqual(LONGEST_TASK_MS);
});
