import { transfer } from 'comlink';
import type { Page, Turn } from '../../core/document/document';
import { limitsSchema, type Limits, type ReadProblemCode } from '../../core/document/limits';
import { succeed, type Outcome } from '../../core/outcome';
import { chain, scaling, turnedSize, uprighting, type Pose } from '../../core/reading/geometry';
import { openFile } from './open-file';
import { whiteCanvas, type Sheet } from './paged-file';
import { readSheet } from './read-sheet';
import type { Source } from './reader';
import { Refusal, refusals } from './refusal';

type Result<Value> = Promise<Outcome<Value, ReadProblemCode>>;

/** What could be read can be shown, however the limits were set. */
const VIEWING_LIMITS = limitsSchema.parse({ seiten: 10_000, bild_megapixel: 1_000 });
const LONGEST_SIDE_SHOWN = 16_000;

export function countPages(source: Source, limits: Limits): Result<number> {
  return outcomeOf(source, async () => {
    const { pageCount } = await openFile(source, limits);
    if (pageCount === 0) throw refusals.damaged();
    if (pageCount > limits.seiten) throw refusals.tooManyPages(pageCount, limits);
    return pageCount;
  });
}

export function readPage(source: Source, index: number, limits: Limits, turn?: Turn): Result<Page> {
  return outcomeOf(source, async () => {
    const file = await openFile(source, limits);
    return file.pages?.[index] ?? closing(await file.sheet(index), (sheet) => readSheet(sheet, turn));
  });
}

export async function render(
  source: Source,
  index: number,
  view: Pose & { width: number },
): Result<ImageBitmap> {
  const outcome = await outcomeOf(source, async () => {
    const file = await openFile(source, VIEWING_LIMITS);
    return closing(await file.sheet(index), async (sheet) => {
      const upright = turnedSize(sheet, view.turn);
      const scale = Math.min(view.width / upright.width, LONGEST_SIDE_SHOWN / upright.height);
      const canvas = whiteCanvas({ width: upright.width * scale, height: upright.height * scale });
      canvas.setTransform(...chain(uprighting(sheet, view), scaling(scale)));
      await sheet.draw(canvas);
      return canvas.canvas.transferToImageBitmap();
    });
  });
  return outcome.ok ? transfer(outcome, [outcome.value]) : outcome;
}

async function closing<Value>(sheet: Sheet, use: (sheet: Sheet) => Promise<Value>): Promise<Value> {
  try {
    return await use(sheet);
  } finally {
    sheet.close();
  }
}

async function outcomeOf<Value>(source: Source, work: () => Promise<Value>): Result<Value> {
  try {
    return succeed(await work());
  } catch (error) {
    if (error instanceof Refusal) return error.about(source.name);
    throw error;
  }
}
