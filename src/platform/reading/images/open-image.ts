import type { Limits } from '../../../core/document/limits';
import type { PagedFile } from '../paged-file';
import { refusals } from '../refusal';
import { sheetOfBitmap } from './bitmap-sheet';
import { claimedSize } from './image-size';

export async function openImage(
  blob: Blob,
  kind: 'jpeg' | 'png' | 'webp',
  limits: Limits,
): Promise<PagedFile> {
  const size = await claimedSize(blob, kind);
  if (!size) throw refusals.damaged();
  if (size.width * size.height > limits.bild_megapixel * 1e6) throw refusals.tooManyPixels(limits);
  return {
    pageCount: 1,
    async sheet() {
      const bitmap = await createImageBitmap(blob, { imageOrientation: 'from-image' }).catch(() => {
        throw refusals.damaged();
      });
      return sheetOfBitmap(bitmap);
    },
  };
}
