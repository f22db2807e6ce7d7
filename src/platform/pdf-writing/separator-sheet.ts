import { A4 } from '../../core/document/document';
import { blobOf, createPdf } from './output';
import { StandardFonts } from './pdf-lib';

const LINES = [
  { text: 'TRENNBLATT', size: 60, y: 620 },
  { text: 'TRENNBLATT', size: 28, y: 420 },
  { text: 'Vor jedes neue Schreiben legen.', size: 14, y: 390 },
  { text: 'TRENNBLATT', size: 14, y: 200 },
];

/** The word stands three times, in three sizes, so that a crease or a poor scan cannot hide it. */
export async function separatorSheet(): Promise<Blob> {
  const pdf = await createPdf();
  pdf.setTitle('Trennblatt');
  const font = await pdf.embedFont(StandardFonts.HelveticaBold);
  const sheet = pdf.addPage([A4.width, A4.height]);
  for (const { text, size, y } of LINES) {
    sheet.drawText(text, { x: (A4.width - font.widthOfTextAtSize(text, size)) / 2, y, size, font });
  }
  return blobOf(pdf);
}
