import type { Limits } from '../../../core/document/limits';
import { whiteCanvas, type Canvas, type PagedFile, type Sheet } from '../paged-file';
import type { Source } from '../reader';
import { refusals } from '../refusal';
import { contentOf } from './page-content';
import { loadPdf, takeWarnings, WHOLE_FILE_BYTES, type PDFPageProxy } from './pdfjs';

/** pdf.js keeps each piece of the file that it has fetched until the document is closed. */
const MOST_BYTES_HELD = 4 * WHOLE_FILE_BYTES;
const FULL_RESOLUTION = 300 / 72;
const HARMLESS_WARNING = /font|cmap|glyph|TT:|annotation|indexing all/i;

export async function openPdf({ blob, password }: Source, limits: Limits): Promise<PagedFile> {
  const task = await loadPdf(blob, { password, maxImageSize: limits.bild_megapixel * 1e6 });
  const pdf = await task.promise.catch(async (error: Error) => {
    await task.destroy();
    if (error.name !== 'PasswordException') throw refusals.damaged();
    throw password ? refusals.wrongPassword() : refusals.locked();
  });
  let pagesOpened = 0;
  return {
    pageCount: pdf.numPages,
    isSpent: () => (pagesOpened / pdf.numPages) * blob.size > MOST_BYTES_HELD,
    async sheet(index) {
      pagesOpened += 1;
      takeWarnings();
      const damaged = (): never => {
        throw refusals.damagedPage(index);
      };
      return sheetOf(await pdf.getPage(index + 1).catch(damaged), limits, damaged);
    },
    close: () => task.destroy(),
  };
}

function sheetOf(page: PDFPageProxy, limits: Limits, damaged: () => never): Sheet {
  const viewport = page.getViewport({ scale: 1 });
  const warnings: string[] = [];

  async function checked<T>(step: Promise<T>): Promise<T> {
    const result = await step.catch(damaged);
    warnings.push(...takeWarnings());
    if (warnings.some((text) => text.includes('exceeded maximum allowed size'))) {
      throw refusals.tooManyPixels(limits);
    }
    return result;
  }

  function render(canvas: Canvas, operationsFilter?: () => boolean): Promise<void> {
    const canvasContext = canvas as unknown as CanvasRenderingContext2D;
    return checked(page.render({ canvas: null, canvasContext, viewport, operationsFilter }).promise);
  }

  return {
    width: viewport.width,
    height: viewport.height,
    async content() {
      // Asking for the operators decodes the images, which a plain scan should pay for only once.
      const [text, annotations] = await checked(Promise.all([page.getTextContent(), page.getAnnotations()]));
      return text.items.length + annotations.length > 0 ? checked(contentOf(page)) : null;
    },
    async resolution() {
      // Drawing nothing still decodes the images, and keeps them for the real drawing.
      await render(whiteCanvas({ width: 1, height: 1 }), () => false);
      const images = [...page.objs].flatMap(([, object]) =>
        object?.width ? [object.width * object.height] : [],
      );
      const [only] = images;
      const scanned = Math.sqrt((only ?? 0) / (viewport.width * viewport.height));
      return images.length === 1 && scanned > FULL_RESOLUTION / 2.1 ? scanned : FULL_RESOLUTION;
    },
    draw: (canvas) => render(canvas),
    assertIntact() {
      if (warnings.some((text) => !HARMLESS_WARNING.test(text))) damaged();
    },
    close: () => void page.cleanup(),
  };
}
