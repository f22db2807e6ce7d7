import { randomBytes } from 'node:crypto';
import { PDFDocument } from '@cantoo/pdf-lib';
import { expect, test } from 'vitest';
import { dropFiles } from '../browser/support/files';
import { letterText, pdfOf, writeFiles } from '../browser/support/office';
import { describeTasks, LONGEST_TASK_MS, openApp, watchLongTasks } from './support/app';

const PAGES = 500;
const MEGABYTES = 290;
const LINE = 'Die Beklagte hat den Vortrag der Gegenseite in allen Punkten mit Nichtwissen bestritten.\n';

async function largestFile() {
  const pages = Array.from({ length: PAGES }, (_, index) =>
    index % 10 === 0
      ? letterText({ body: `bitte zahlen Sie ${index} Euro binnen zwei Wochen.` })
      : LINE.repeat(40),
  );
  const pdf = await PDFDocument.load(await pdfOf(...pages));
  pdf.context.register(pdf.context.stream(randomBytes(MEGABYTES * 2 ** 20)));
  return Buffer.from(await pdf.save());
}

test('a file at the limits of pages and size is read on a lively page', async () => {
  const { page, folder } = await openApp();
  const [file] = writeFiles(folder, { 'akte.pdf': await largestFile() });
  const longTasks = await watchLongTasks(page);

  const started = Date.now();
  await dropFiles(page, file);
  await page.getByRole('region', { name: 'Schreiben' }).locator('canvas').first().waitFor({ timeout: 0 });
  await page.evaluate(() => poststelle.inbox.idle());

  const tasks = await longTasks();
  const seconds = Math.round((Date.now() - started) / 1000);
  console.log(`${PAGES} pages, ${MEGABYTES} MB in ${seconds} s; ${describeTasks(tasks)}`);
  const letter = await page.evaluate(() => poststelle.inbox.letters.current![0]);
  expect(letter).toMatchObject({ state: 'offen', problem: null, pages: { length: PAGES } });
  expect(tasks[0]?.ms ?? 0).toBeLessThanOrEqual(LONGEST_TASK_MS);
});
