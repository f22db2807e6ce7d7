import type { Page, Turn, Word } from '../../core/document/document';
import { inReadingOrder } from '../../core/document/lines';
import { areaOf, grown, hull, turnedSize, widthOf, heightOf, type Rect } from '../../core/reading/geometry';
import { greyOfRgba, type Grey } from '../../core/reading/scan/grey';
import { readRegions, readScan } from '../../core/reading/scan/read-scan';
import type { Recognise } from '../../core/reading/scan/recognise';
import { textLayerOf, type TextLayer } from '../../core/reading/text-layer/judge-page';
import { whiteCanvas, type Canvas, type Sheet } from './paged-file';

/** A4 at 300 dpi, and a little. Finer scans cost more and read no better. */
const MOST_PIXELS = 9_000_000;
/** A thumbnail's letters are too small to tell apart from specks. */
const FEWEST_PIXELS = 1_500_000;
const LONGEST_SIDE = 16_000;
const REGION_RESOLUTION = 240 / 72;
const BAND_ROWS = 128;

// A page that holds no print never loads Tesseract.
const recognise: Recognise = async (line, model) => (await import('./tesseract')).recognise(line, model);

export async function readSheet(sheet: Sheet, turn?: Turn): Promise<Page> {
  const content = await sheet.content();
  const layer = content && textLayerOf(content, turn);
  const page = layer
    ? { ...layer.page, words: [...layer.page.words, ...(await wordsInPictures(sheet, layer))] }
    : await scanned(sheet, turn);
  return inReadingOrder(page);
}

async function scanned(sheet: Sheet, turn?: Turn): Promise<Page> {
  const area = sheet.width * sheet.height;
  const scale = bounded(sheet, Math.max(await sheet.resolution(), Math.sqrt(FEWEST_PIXELS / area)));
  const canvas = whiteCanvas({ width: sheet.width * scale, height: sheet.height * scale });
  canvas.scale(canvas.canvas.width / sheet.width, canvas.canvas.height / sheet.height);
  await sheet.draw(canvas);
  const scan = await readScan(takeGrey(canvas), recognise, turn);
  const state = scan.state === 'blank' && sheet.isDamaged() ? 'unread' : scan.state;
  return { ...scan, state, origin: 'ocr', ...turnedSize(sheet, scan.turn) };
}

/** Draws the page, and whites out all but the regions that the text layer does not account for. */
async function wordsInPictures(sheet: Sheet, { page, regions, covered }: TextLayer): Promise<Word[]> {
  if (areaOf(hull(regions)) === 0) return [];
  const scale = bounded(sheet, REGION_RESOLUTION);
  const canvas = whiteCanvas({ width: sheet.width * scale, height: sheet.height * scale });
  const trace = (rect: Rect): void => canvas.rect(rect.left, rect.top, widthOf(rect), heightOf(rect));
  canvas.scale(scale, scale);
  for (const region of regions) trace(grown(region, 1));
  canvas.clip();
  await sheet.draw(canvas);
  canvas.beginPath();
  for (const word of covered) trace(grown(word, 0.5));
  canvas.fillStyle = 'white';
  canvas.fill();
  return readRegions(takeGrey(canvas), recognise, page.turn);
}

function bounded({ width, height }: Sheet, scale: number): number {
  return Math.min(scale, Math.sqrt(MOST_PIXELS / (width * height)), LONGEST_SIDE / Math.max(width, height));
}

/** Copies band by band and then frees the canvas, so that the page is never held twice in colour. */
function takeGrey(canvas: Canvas): Grey {
  const { width, height } = canvas.canvas;
  const data = new Uint8Array(width * height);
  for (let top = 0; top < height; top += BAND_ROWS) {
    const band = canvas.getImageData(0, top, width, Math.min(BAND_ROWS, height - top));
    greyOfRgba(band.data, data.subarray(top * width));
  }
  canvas.canvas.width = 0;
  return { width, height, data };
}
