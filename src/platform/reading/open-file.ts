import type { Page } from '../../core/document/document';
import type { Limits } from '../../core/document/limits';
import { pagesOfText } from '../../core/document/text-file';
import { readText } from '../read-text';
import { openImage } from './images/open-image';
import type { PagedFile } from './paged-file';
import type { Source } from './reader';
import { refusals } from './refusal';
import { sheetOfText } from './text-sheet';

/** A text file's pages need no reading. */
export type OpenFile = PagedFile & { pages?: readonly Page[] };

/** Fifty lines of a hundred characters: the page limit also binds a text without form feeds. */
const TEXT_BYTES_A_PAGE = 5000;

let latest: { key: string; file: OpenFile } | undefined;

/** Keeps the last file open, as its next page is likely to follow. */
export async function openFile(source: Source, limits: Limits): Promise<OpenFile> {
  const key = JSON.stringify([source.sha256, source.kind, source.password, limits]);
  if (latest?.key === key && !latest.file.isSpent?.()) return latest.file;
  const previous = latest?.file;
  latest = undefined;
  await previous?.close?.();
  latest = { key, file: await open(source, limits) };
  return latest.file;
}

async function open(source: Source, limits: Limits): Promise<OpenFile> {
  const { kind, blob } = source;
  switch (kind) {
    case 'pdf':
      return (await import('./pdf/open-pdf')).openPdf(source, limits);
    case 'tiff':
      return (await import('./images/open-tiff')).openTiff(blob, limits);
    case 'jpeg':
    case 'png':
    case 'webp':
      return openImage(blob, kind, limits);
    case 'text':
      return openText(blob, limits);
    default:
      throw refusals.foreign(kind);
  }
}

async function openText(blob: Blob, limits: Limits): Promise<OpenFile> {
  const printedPages = Math.ceil(blob.size / TEXT_BYTES_A_PAGE);
  if (printedPages > limits.seiten) throw refusals.tooManyPages(printedPages, limits);
  const pages = pagesOfText(await readText(blob));
  return {
    pages,
    pageCount: pages.length,
    async sheet(index) {
      const page = pages[index];
      if (!page) throw refusals.damagedPage(index);
      return sheetOfText(page);
    },
  };
}
