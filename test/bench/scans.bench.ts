import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { digitalTwinOf, ordinaryScans, wordErrors } from './support/corpus';
import { measureBatch, type Measurement } from './support/measure';
import { canPrepare, OCRMYPDF, prepare, STOCK_TESSERACT_JS, TESSERACT } from './support/peers';

const given = JSON.parse(process.env.BENCH_FILES ?? '[]') as string[];
const files = given.length > 0 ? given : ordinaryScans(24);

/** The most of a peer's wall time that we may take, once there are enough pages to pay for the start. */
const BUDGETS = new Map([
  [OCRMYPDF, 0.5],
  [STOCK_TESSERACT_JS, 0.4],
]);
const ENOUGH_PAGES = 20;

test.skipIf(files.length === 0)('scans, beside other OCR programs', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'poststelle-bench-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const input = canPrepare() ? prepare(files, folder) : null;
  const twins = files.map(digitalTwinOf);
  const truths =
    input && twins.every(Boolean)
      ? twins.map((twin) => `${execFileSync('pdftotext', ['-layout', twin!, '-'])}`)
      : null;

  const ours = await measureBatch(files);
  const pages = ours.letters.flat().length;
  const figuresOf = ({ wallSeconds, cpuSeconds, peakMegabytes }: Measurement, letters: string[][]) => {
    const errors =
      truths &&
      wordErrors(
        letters.map((letter) => letter.join('\n')),
        truths,
      );
    return {
      'wall s': round(wallSeconds, 1),
      'CPU s': round(cpuSeconds, 1),
      'peak MB': round(peakMegabytes, 0),
      'word errors %': round(errors?.rate ?? NaN, 2),
      'words missed %': round(errors?.missed ?? NaN, 2),
      'our share of its time': round(ours.wallSeconds / wallSeconds, 2),
    };
  };
  const own = figuresOf(ours, ours.letters);
  const table: Record<string, typeof own> = { Poststelle: own };

  for (const peer of [OCRMYPDF, TESSERACT, STOCK_TESSERACT_JS]) {
    if (!input || !peer.isPresent()) continue;
    const read = await peer.read(input);
    const figures = (table[peer.name] = figuresOf(
      read,
      input.pageCounts.map((count) => read.pages.splice(0, count)),
    ));
    const budget = BUDGETS.get(peer);
    if (!budget || pages < ENOUGH_PAGES) continue;
    expect.soft(figures['our share of its time'], peer.name).toBeLessThanOrEqual(budget);
    if (truths) expect.soft(own['word errors %'], peer.name).toBeLessThanOrEqual(figures['word errors %']);
  }
  console.log(
    `${files.length} files, ${pages} pages, start-up included; programs that are not installed are left out`,
  );
  console.table(table);
});

const round = (value: number, digits: number) => Number(value.toFixed(digits));
