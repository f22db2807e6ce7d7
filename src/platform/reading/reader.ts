import type { Page, Turn } from '../../core/document/document';
import type { FileKind } from '../../core/document/file-kind';
import type { Limits, ReadProblemCode } from '../../core/document/limits';
import type { Outcome } from '../../core/outcome';

export type Source = { sha256: string; name: string; kind: FileKind; blob: Blob; password?: string };

export type ReadOptions = {
  limits: Limits;
  /** Set when a person turned the page by hand. */
  turn?: Turn;
  signal?: AbortSignal;
};

/** Turns files into pages, in workers. Bad input is an outcome; only an abort rejects. */
export interface Reader {
  /** Stored with each page, so that pages of an older reader can be read again. */
  readonly version: number;
  /** How many `readPage` calls at once keep every worker busy. */
  readonly capacity: number;
  countPages(source: Source, options: ReadOptions): Promise<Outcome<number, ReadProblemCode>>;
  readPage(source: Source, index: number, options: ReadOptions): Promise<Outcome<Page, ReadProblemCode>>;
  /** The page upright and deskewed, so that its words' boxes lie on it. Never waits behind OCR. */
  render(
    source: Source,
    index: number,
    view: { turn: Turn; skew: number; width: number },
    signal?: AbortSignal,
  ): Promise<Outcome<ImageBitmap, ReadProblemCode>>;
}
