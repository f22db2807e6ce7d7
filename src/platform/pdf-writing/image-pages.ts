import type { FileKind } from '../../core/document/file-kind';
import { chain, heightOf, mapRect, rectOf, scaling, translation, widthOf } from '../../core/reading/geometry';
import {
  concatTransformationMatrix,
  drawObject,
  popGraphicsState,
  pushGraphicsState,
  type PDFDocument,
  type PDFPage,
} from './pdf-lib';
import { embedPicture } from './pictures';

/** A page that the image fills as its file shows it. `longSide` is in points. */
export async function addImagePage(
  pdf: PDFDocument,
  source: { blob: Blob; kind: FileKind },
  index: number,
  longSide: number,
): Promise<PDFPage> {
  const picture = await embedPicture(pdf, source, index);
  const shown = mapRect(picture.arrangement, rectOf(picture));
  const scale = longSide / Math.max(widthOf(shown), heightOf(shown));
  const sheet = pdf.addPage([widthOf(shown) * scale, heightOf(shown) * scale]);
  // A PDF draws an image into the unit square with y upwards; the arrangement counts pixels downwards.
  const placement = chain(
    [picture.width, 0, 0, -picture.height, 0, picture.height],
    picture.arrangement,
    translation(-shown.left, -shown.bottom),
    scaling(scale, -scale),
  );
  sheet.pushOperators(
    pushGraphicsState(),
    concatTransformationMatrix(...placement),
    drawObject(sheet.node.newXObject('Scan', picture.ref)),
    popGraphicsState(),
  );
  return sheet;
}
