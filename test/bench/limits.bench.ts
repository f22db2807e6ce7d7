import { readFileSync, truncateSync } from 'node:fs';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { dropFiles } from '../browser/support/files';
import { pdfOf, writeFiles } from '../browser/support/office';
import { openApp } from './support/app';
import { highWaterMegabytes } from './support/measure';

const MB = 2 ** 20;
/** Room for starting the workers and showing the letter. */
const MOST_MEGABYTES = 250;

const zipOf = (count: number, content: Uint8Array) =>
  Buffer.from(
    zipSync(Object.fromEntries(Array.from({ length: count }, (_, n) => [`${n}.txt`, content])), { level: 1 }),
  );

function pngClaiming(side: number) {
  const png = readFileSync('test/fixtures/reading/english.png');
  for (const offset of [16, 20]) png.writeUInt32BE(side, offset);
  return png;
}

const nested = (levels: number): Buffer =>
  levels === 0 ? Buffer.from('Mahnung') : zipOf(1, nested(levels - 1));

test.each([
  { what: '501 pages', make: () => pdfOf(...Array(501).fill('Seite')) },
  { what: '5,000 pages', make: () => pdfOf(...Array(5000).fill('Seite')) },
  { what: 'a file of 301 MB', make: () => pdfOf('Seite'), size: 301 * MB },
  { what: 'a file of 3 GB', make: () => pdfOf('Seite'), size: 3000 * MB },
  { what: 'an image of 400 megapixels', make: () => pngClaiming(20_000) },
  { what: 'a PDF of 400 megapixels', make: () => readFileSync('test/fixtures/reading/huge-image.pdf') },
  { what: 'an archive of 1,001 MB', make: () => zipOf(1001, new Uint8Array(MB)) },
  { what: 'an archive of 2,001 entries', make: () => zipOf(2001, new Uint8Array(100)) },
  { what: 'an archive of 4 levels', make: () => nested(4) },
])('$what: refused within 2 s, before the memory is spent', async ({ what, make, size }) => {
  const { page, folder } = await openApp();
  const [file] = writeFiles(folder, { post: await make() });
  if (size) truncateSync(file, size);

  const [started, before] = [performance.now(), highWaterMegabytes()];
  await dropFiles(page, file);
  const problem = await page.waitForFunction(() => poststelle.inbox.letters.current![0]?.problem);
  const [seconds, megabytes] = [(performance.now() - started) / 1000, highWaterMegabytes() - before];

  console.log(`${what}: ${seconds.toFixed(1)} s, ${megabytes.toFixed(0)} MB more memory`);
  expect(await problem.jsonValue()).toMatchObject({ code: 'limit' });
  expect.soft(seconds).toBeLessThan(2);
  expect.soft(megabytes).toBeLessThan(MOST_MEGABYTES);
});
