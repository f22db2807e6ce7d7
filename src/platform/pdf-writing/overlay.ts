import { bottom } from '../../core/document/box';
import type { Word } from '../../core/document/document';
import { chain, rotation, translation, type Matrix, type Size } from '../../core/reading/geometry';
import {
  beginText,
  concatTransformationMatrix,
  endText,
  popGraphicsState,
  pushGraphicsState,
  rgb,
  setFontAndSize,
  setTextMatrix,
  setTextRenderingMode,
  showText,
  TextRenderingMode,
  type PDFFont,
  type PDFPage,
} from './pdf-lib';

/** The share of a word's box that hangs below the baseline. */
const DESCENT = 0.2;
const STAMP = { size: 8, margin: 10, padding: 3, colour: rgb(0.1, 0.2, 0.6) };

/** In a PDF, y grows upwards. */
const clockwise = (degrees: number): Matrix => rotation(-degrees);

/** Draws on the page as a viewer shows it, whatever its rotation and crop. */
function asShown(sheet: PDFPage, tilt: number, draw: (size: Size) => void): void {
  const box = sheet.getCropBox();
  const { angle } = sheet.getRotation();
  const size = angle % 180 === 0 ? box : { width: box.height, height: box.width };
  const toPage = chain(
    translation(-size.width / 2, -size.height / 2),
    clockwise(tilt - angle),
    translation(box.x + box.width / 2, box.y + box.height / 2),
  );
  sheet.pushOperators(pushGraphicsState(), concatTransformationMatrix(...toPage));
  draw(size);
  sheet.pushOperators(popGraphicsState());
}

/** Turns what the page shows about its centre. The image data is not touched. */
export function straighten(sheet: PDFPage, skew: number): void {
  const { context } = sheet.doc;
  const { x, y, width, height } = sheet.getCropBox();
  const [centreX, centreY] = [x + width / 2, y + height / 2];
  const turn = concatTransformationMatrix(
    ...chain(translation(-centreX, -centreY), clockwise(skew), translation(centreX, centreY)),
  );
  sheet.node.normalize();
  sheet.node.wrapContentStreams(
    context.register(context.contentStream([pushGraphicsState(), turn])),
    context.getPopGraphicsStateContentStream(),
  );
  // Starts a new content stream, so that what is drawn from here on does not turn too.
  sheet.resetPosition();
}

/** Sets each word into its box. `tilt` is by how much the page's lines still lean, clockwise. */
export function drawWords(
  sheet: PDFPage,
  words: readonly Word[],
  { font, visible, tilt }: { font: PDFFont; visible: boolean; tilt: number },
): void {
  asShown(sheet, tilt, ({ width, height }) => {
    const mode = visible ? TextRenderingMode.Fill : TextRenderingMode.Invisible;
    const name = sheet.node.newFontDictionary('Text', font.ref);
    sheet.pushOperators(beginText(), setTextRenderingMode(mode), setFontAndSize(name, 1));
    for (const { text, box } of words) {
      const stretch = (box.w * width) / Math.max(font.widthOfTextAtSize(text, 1), 0.1);
      const baseline = (1 - bottom(box) + DESCENT * box.h) * height;
      const place: Matrix = [stretch, 0, 0, box.h * height, box.x * width, baseline];
      // The blank tells a viewer where the word ends, however narrow the gap.
      sheet.pushOperators(setTextMatrix(...rounded(place)), showText(font.encodeText(`${text} `)));
    }
    sheet.pushOperators(endText());
  });
}

/** In the top right corner, outside the type area. What lies beneath shines through. */
export function drawStamp(sheet: PDFPage, text: string, font: PDFFont): void {
  asShown(sheet, 0, (page) => {
    const { margin, padding, colour } = STAMP;
    const size = Math.min(
      STAMP.size,
      (page.width - 2 * (margin + padding)) / font.widthOfTextAtSize(text, 1),
    );
    const [width, height] = [font.widthOfTextAtSize(text, size) + 2 * padding, size + 2 * padding];
    const [x, y] = [page.width - margin - width, page.height - margin - height];
    sheet.drawRectangle({
      x,
      y,
      width,
      height,
      color: rgb(1, 1, 1),
      opacity: 0.7,
      borderColor: colour,
      borderWidth: 0.6,
    });
    sheet.drawText(text, { x: x + padding, y: y + padding + size * DESCENT, size, font, color: colour });
  });
}

function rounded(matrix: Matrix): Matrix {
  const [a = 0, b = 0, c = 0, d = 0, e = 0, f = 0] = matrix.map((value) => Math.round(value * 100) / 100);
  return [a, b, c, d, e, f];
}
