import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesBelow, letterText, pdfOf, writeFiles } from './support/office';
import { expect, offerFolder, test } from './support/test';

const desk = (page) =>
  page.evaluate(() =>
    poststelle.inbox.letters.current.map(({ number, state, pages, problem }) => [
      number,
      state,
      pages.length,
      problem,
    ]),
  );

test('a file written in three steps ends as one complete letter, and a reused name as another', async ({
  page,
  folder,
}) => {
  const firstPage = await pdfOf(letterText());
  const whole = await pdfOf(letterText(), 'Seite 2\nMit freundlichen Grüßen');
  writeFiles(folder, { 'alt.txt': letterText({ sender: 'Altfall AG' }) });
  await page.goto('./#/einstellungen');
  await offerFolder(page, folder);
  await page.getByRole('button', { name: 'Scanner-Ordner wählen' }).click();
  await page.getByRole('button', { name: 'Nur neue' }).click();
  await expect(page.getByText('Im Ordner liegen schon Dateien.')).toBeHidden();

  writeFiles(folder, { 'SCN_0001.pdf': firstPage.subarray(0, 400) });
  await expect(page.getByText('Wird noch geschrieben: SCN_0001.pdf')).toBeVisible();
  await page.waitForTimeout(6_500);
  expect(await desk(page)).toEqual([]);

  writeFiles(folder, { 'SCN_0001.pdf': firstPage });
  await expect.poll(() => desk(page)).toEqual([[1, 'offen', 1, null]]);

  writeFiles(folder, { 'SCN_0001.pdf': whole });
  await expect.poll(() => desk(page)).toEqual([[1, 'offen', 2, null]]);
  expect(readFileSync(join(folder, 'SCN_0001.pdf'))).toEqual(whole);

  writeFiles(folder, { 'SCN_0001.pdf': await pdfOf(letterText({ sender: 'Quandt KG' })) });
  await expect
    .poll(() => desk(page))
    .toEqual([
      [1, 'offen', 2, null],
      [3, 'offen', 1, null],
    ]);
  expect(filesBelow(folder)).toEqual(['SCN_0001.pdf', 'alt.txt']);
});
