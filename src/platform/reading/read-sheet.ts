import type { Box, Page, Turn, Word } from '../../core/document/document';
import { inReadingOrder } from '../../core/document/lines';
import {
  boxOf,
  chain,
  grown,
  heightOf,
  hull,
  mapRect,
  rectOfBox,
  scaling,
  translation,
  turnedSize,
  uprighting,
  widthOf,
  type Rect,
} from '../../core/reading/geometry';
import { readRegions, readScan } from '../../core/reading/scan/read-scan';
import type { Recognise } from '../../core/reading/scan/recognise';
import { textLayerOf, type TextLayer } from '../../core/reading/text-layer/judge-page';
import { takeGrey, wipedEasel } from './easel';
import type { Sheet } from './paged-file';

/** A4 at 300 dpi, and a little. Finer scans cost more and read no better. */
const MOST_PIXELS = 9_000_000;
/** A thumbnail's letters are too small to tell apart from specks. */
const FEWEST_PIXELS = 1_500_000;
const LONGEST_SIDE = 16_000;
const REGION_RESOLUTION = 240 / 72;
/** In points: white paper around a picture, against which a dark one stands out. */
const REGION_MARGIN = 12;

// A page that holds no print never loads Tesseract.
const recognise: Recognise = async (line, model) => (await import('./tesseract')).recognise(line, model);

export async function readSheet(sheet: Sheet, turn?: Turn): Promise<Page> {
  const content = await sheet.content();
  const layer = content && textLayerOf(content, turn);
  if (!layer) return inReadingOrder(await scanned(sheet, turn));
  const words = [...layer.page.words];
  for (const band of bandsOf(layer)) {
    const pictured = await wordsInPictures(sheet, layer, band);
    if (!pictured) return inReadingOrder(await scanned(sheet, turn));
    words.push(...pictured);
  }
  return inReadingOrder({ ...layer.page, words });
}

async function scanned(sheet: Sheet, turn?: Turn): Promise<Page> {
  const area = sheet.width * sheet.height;
  const scale = bounded(sheet, Math.max(await sheet.resolution(), Math.sqrt(FEWEST_PIXELS / area)));
  const canvas = wipedEasel({ width: sheet.width * scale, height: sheet.height * scale });
  canvas.scale(canvas.canvas.width / sheet.width, canvas.canvas.height / sheet.height);
  await sheet.draw(canvas);
  const scan = await readScan(await takeGrey(canvas), recognise, turn);
  if (scan.state === 'blank') sheet.assertIntact?.();
  return { ...scan, origin: 'ocr', ...turnedSize(sheet, scan.turn) };
}

/** The stretches of the page, in its full width, that hold a region. */
function bandsOf({ page, regions }: TextLayer): Rect[] {
  const bands: Rect[] = [];
  for (const region of regions.toSorted((a, b) => a.top - b.top)) {
    const band = { ...grown(region, REGION_MARGIN), left: 0, right: page.width };
    const last = bands.at(-1);
    if (last && last.bottom > band.top) bands.splice(-1, 1, hull([last, band]));
    else bands.push(band);
  }
  return bands;
}

/** Draws only the regions within the band, and whites out the words that the text layer already has. */
async function wordsInPictures(
  sheet: Sheet,
  { page, regions, covered }: TextLayer,
  band: Rect,
): Promise<Word[] | null> {
  const scale = bounded(sheet, REGION_RESOLUTION);
  const size = { width: widthOf(band), height: heightOf(band) };
  const canvas = wipedEasel({ width: size.width * scale, height: size.height * scale });
  const trace = (rects: readonly Rect[]): void => {
    canvas.beginPath();
    for (const rect of rects) canvas.rect(rect.left, rect.top, widthOf(rect), heightOf(rect));
  };
  canvas.setTransform(...chain(translation(0, -band.top), scaling(scale)));
  trace(regions.map((region) => grown(region, 1)));
  canvas.clip();
  canvas.save();
  canvas.transform(...uprighting(sheet, page));
  await sheet.draw(canvas);
  canvas.restore();
  trace(covered.map((word) => grown(word, 0.5)));
  canvas.fill();
  const words = await readRegions(await takeGrey(canvas), recognise);
  const onPage = (box: Box): Box => boxOf(mapRect(translation(0, band.top), rectOfBox(box, size)), page);
  return words && words.map((word) => ({ ...word, box: onPage(word.box) }));
}

function bounded({ width, height }: Sheet, scale: number): number {
  return Math.min(scale, Math.sqrt(MOST_PIXELS / (width * height)), LONGEST_SIDE / Math.max(width, height));
}
