import type { FileKind } from '../../core/document/file-kind';
import { chain, IDENTITY, scaling, type Matrix } from '../../core/reading/geometry';
import {
  concatTransformationMatrix,
  drawObject,
  popGraphicsState,
  pushGraphicsState,
  type PDFDocument,
  type PDFPage,
} from './pdf-lib';
import { embedPicture } from './pictures';

/** For each EXIF orientation from 1 to 8, what shows the stored image the right way round. */
const ORIENTATIONS: readonly Matrix[] = [
  [1, 0, 0, 1, 0, 0],
  [-1, 0, 0, 1, 1, 0],
  [-1, 0, 0, -1, 1, 1],
  [1, 0, 0, -1, 0, 1],
  [0, -1, -1, 0, 1, 1],
  [0, -1, 1, 0, 0, 1],
  [0, 1, 1, 0, 0, 0],
  [0, 1, -1, 0, 1, 0],
];

/** A page that the image fills as its file shows it. `longSide` is in points. */
export async function addImagePage(
  pdf: PDFDocument,
  source: { blob: Blob; kind: FileKind },
  index: number,
  longSide: number,
): Promise<PDFPage> {
  const picture = await embedPicture(pdf, source, index);
  const orientation = ORIENTATIONS[picture.orientation - 1] ?? IDENTITY;
  const aspect = orientation[0] === 0 ? 1 / picture.aspect : picture.aspect;
  const [width, height] = aspect < 1 ? [longSide * aspect, longSide] : [longSide, longSide / aspect];
  const sheet = pdf.addPage([width, height]);
  sheet.pushOperators(
    pushGraphicsState(),
    concatTransformationMatrix(...chain(orientation, scaling(width, height))),
    drawObject(sheet.node.newXObject('Scan', picture.ref)),
    popGraphicsState(),
  );
  return sheet;
}
