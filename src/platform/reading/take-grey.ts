import { greyOf, type Grey } from '../../core/reading/scan/grey';
import type { Canvas } from './paged-file';

const ROWS_COPIED_AT_ONCE = 128;

/**
 * Copies a few rows at a time, so that the page is never held twice in colour.
 * A frame copies into one buffer; `getImageData` asks for fresh memory each time, at thrice the cost.
 */
export async function takeGrey({ canvas }: Canvas): Promise<Grey> {
  const { width, height } = canvas;
  const data = new Uint8Array(width * height);
  const pixels = new Int32Array(width * ROWS_COPIED_AT_ONCE);
  const frame = new VideoFrame(canvas, { timestamp: 0 });
  const first = frame.format?.startsWith('BGR') ? 'blue' : 'red';
  try {
    for (let y = 0; y < height; y += ROWS_COPIED_AT_ONCE) {
      const rect = { x: 0, y, width, height: Math.min(ROWS_COPIED_AT_ONCE, height - y) };
      await frame.copyTo(pixels, { rect });
      greyOf(pixels.subarray(0, width * rect.height), first, data.subarray(y * width));
    }
  } finally {
    frame.close();
  }
  return { width, height, data };
}
