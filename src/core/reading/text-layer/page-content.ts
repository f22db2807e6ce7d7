import type { Rect, Size } from '../geometry';

/** One drawn character. All measures are points on the page as its file shows it. */
export type Glyph = {
  text: string;
  /** Where it starts on the baseline. */
  x: number;
  y: number;
  advance: number;
  size: number;
  /** The writing direction in whole degrees clockwise, from 0 to 359. */
  angle: number;
  font: string;
  bold: boolean;
};

export type Picture = Rect & {
  /** How many of the page's glyphs were drawn before it. */
  glyphsBeneath: number;
};

/** What a PDF page draws visibly. An invisible layer from somebody else's OCR is not part of it. */
export type PageContent = Size & {
  glyphs: readonly Glyph[];
  pictures: readonly Picture[];
  /** Filled paths of many curves, which may be letters. */
  outlines: readonly Rect[];
};
