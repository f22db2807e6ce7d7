import { areaOf, heightOf, widthOf } from '../geometry';
import { forEachStretch, inkOf, type Blob, type Ink } from './blobs';
import { histogramOf, shadeAt, WHITE, type Grey } from './grey';

/** Shares of the page's length: a panel is at least 3 by 15 mm, and no letter on it is wider than 15 mm. */
const PANEL = { thickness: 1 / 100, length: 1 / 20, widestLetter: 1 / 20 };
const PANEL_SHADE = 0.68;
const LEAST_PANEL_CONTRAST = 60;

/** Turns light print on a dark panel into dark print on white, in place. */
export function invertDarkPanels(image: Grey): void {
  const length = Math.max(image.width, image.height);
  const ink = inkOf(image, PANEL_SHADE * shadeAt(histogramOf(image, 97), 0.9));
  for (const blob of ink.blobs) {
    const [short, long] = [Math.min(widthOf(blob), heightOf(blob)), Math.max(widthOf(blob), heightOf(blob))];
    if (short < PANEL.thickness * length || long < PANEL.length * length || blob.pixels < 0.15 * areaOf(blob))
      continue;
    invertIfLettered(image, spansOf(ink, blob, image.width, PANEL.widestLetter * length), blob.pixels);
  }
}

type Span = { start: number; end: number; gaps: number };

/** The blob's rows as offsets into the image, with the narrow gaps in them closed. */
function spansOf(ink: Ink, blob: Blob, width: number, widestGap: number): Span[] {
  const spans: Span[] = [];
  forEachStretch(ink, blob, (row, left, right) => {
    const [last, start, end] = [spans.at(-1), row * width + left, row * width + right];
    if (last && last.end > row * width && start - last.end < widestGap)
      Object.assign(last, { end, gaps: last.gaps + 1 });
    else spans.push({ start, end, gaps: 0 });
  });
  return spans;
}

function invertIfLettered({ data }: Grey, spans: readonly Span[], darkPixels: number): void {
  const histogram = new Uint32Array(WHITE + 1);
  let [pixels, gaps, mostGaps] = [0, 0, 0];
  for (const span of spans) {
    for (const shade of data.subarray(span.start, span.end)) histogram[shade] = (histogram[shade] ?? 0) + 1;
    pixels += span.end - span.start;
    gaps += span.gaps;
    mostGaps = Math.max(mostGaps, span.gaps);
  }
  const darkShare = darkPixels / pixels;
  const [ground, print] = [shadeAt(histogram, darkShare / 2), shadeAt(histogram, (2 + darkShare) / 3)];
  const lettered = darkShare > 0.65 && mostGaps >= 4 && gaps >= 50 && print - ground >= LEAST_PANEL_CONTRAST;
  if (!lettered) return;
  const shades = Uint8ClampedArray.from(
    histogram,
    (_, shade) => (print * (print - shade)) / (print - ground),
  );
  for (const { start, end } of spans) {
    for (let at = start; at < end; at++) data[at] = Math.min(print, shades[data[at] ?? 0] ?? 0);
  }
}

/** In letter heights. The longest dash is about two; rules are longer, and thinner than bold letters. */
const RULE = { length: 3, thickness: 0.4 };

/**
 * Rubs out underlines and the lines of tables and frames, in place, so that the letters that touch them
 * come free. Says whether it found any.
 */
export function eraseRules(image: Grey, ink: Ink, threshold: number, letterHeight: number): boolean {
  const shortest = RULE.length * letterHeight;
  const thickest = Math.max(3, RULE.thickness * letterHeight);
  const { width, data } = image;
  const isInk = (at: number): boolean => (data[at] ?? WHITE) < threshold;
  const reach = (from: number, step: number, most: number): number => {
    let count = 0;
    while (count < most && isInk(from + (count + 1) * step)) count++;
    return count;
  };
  const doomed: number[] = [];
  /** Where a stroke crosses the rule, the ink is thicker, and stays. */
  const mark = (at: number, across: number): void => {
    const [before, after] = [reach(at, -across, thickest), reach(at, across, thickest)];
    if (before + after >= thickest) return;
    for (let offset = -before - 1; offset <= after + 1; offset++) doomed.push(at + offset * across);
  };
  for (const blob of ink.blobs) {
    if (widthOf(blob) < shortest && heightOf(blob) < 1.5 * shortest) continue;
    forEachStretch(ink, blob, (row, left, right) => {
      const isLevel = right - left >= shortest;
      for (let at = row * width + left; at < row * width + right; at++) {
        if (isLevel) mark(at, width);
        if (isInk(at - width)) continue;
        const drop = reach(at, width, Infinity);
        if (drop >= 1.5 * shortest) for (let down = 0; down <= drop; down++) mark(at + down * width, 1);
      }
    });
  }
  for (const at of doomed) data[at] = WHITE;
  return doomed.length > 0;
}
