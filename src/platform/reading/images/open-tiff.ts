import type { Limits } from '../../../core/document/limits';
import type { PagedFile } from '../paged-file';
import { refusals } from '../refusal';
import { sheetOfBitmap } from './bitmap-sheet';
import { arrangementOf, decode, pagesIn, pixelsOf } from './tiff-frames';

export async function openTiff(blob: Blob, limits: Limits): Promise<PagedFile> {
  const bytes = await blob.arrayBuffer();
  const pages = pagesIn(bytes);
  if (pages.some((page) => pixelsOf(page) > limits.bild_megapixel * 1e6))
    throw refusals.tooManyPixels(limits);
  return {
    pageCount: pages.length,
    async sheet(index) {
      const page = pages[index];
      const pixels = page && decode(bytes, page);
      if (!pixels) throw refusals.damagedPage(index);
      return sheetOfBitmap(
        await createImageBitmap(new ImageData(pixels.data, pixels.width, pixels.height)),
        arrangementOf(page),
      );
    },
  };
}
