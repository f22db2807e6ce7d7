import { heightOf, widthOf } from '../geometry';
import { forEachStretch, type Ink } from './blobs';
import { WHITE, type Grey } from './grey';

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
