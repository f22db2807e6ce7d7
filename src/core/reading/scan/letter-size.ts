import { heightOf, widthOf, type Size } from '../geometry';
import { median } from '../statistics';
import type { Blob } from './blobs';

/** A small letter of 5 pt print is about 1/350 of an A4 page's length high. */
const SMALLEST_SHARE = 1 / 420;
const LARGEST_SHARE = 1 / 4;

const extentOf = (blob: Blob): number => Math.max(widthOf(blob), heightOf(blob));

/** Blobs that could be letters or words, whichever way the page lies. */
export function letterSized(blobs: readonly Blob[], page: Size): Blob[] {
  const length = Math.max(page.width, page.height);
  return blobs.filter((blob) => {
    const extent = extentOf(blob);
    const thickness = Math.min(widthOf(blob), heightOf(blob));
    return (
      extent >= Math.max(5, length * SMALLEST_SHARE) &&
      extent <= length * LARGEST_SHARE &&
      extent < 16 * thickness
    );
  });
}

/** The usual height of the page's letters in pixels. */
export function usualHeight(letters: readonly Blob[]): number {
  return median(letters.map(heightOf));
}
