import { PDFDocument, type PDFFont } from './pdf-lib';

/** Without dates or an id, so that the same pages always give the same bytes. */
export function createPdf(): Promise<PDFDocument> {
  return PDFDocument.create({ updateMetadata: false });
}

export async function blobOf(pdf: PDFDocument): Promise<Blob> {
  const bytes = await pdf.save({ objectsPerTick: Infinity, updateFieldAppearances: false });
  return new Blob([bytes as Uint8Array<ArrayBuffer>], { type: 'application/pdf' });
}

/** The standard fonts would turn Yılmaz into Y?lmaz. A fixed pitch also suits a text file's grid. */
export async function embedUnicodeFont(pdf: PDFDocument): Promise<PDFFont> {
  const [fontkit, font] = await Promise.all([
    import('@cantoo/fontkit'),
    import('dejavu-fonts-ttf/ttf/DejaVuSansMono.ttf?inline'),
  ]);
  pdf.registerFontkit(fontkit);
  return pdf.embedFont(font.default, { subset: true, features: { liga: false, ccmp: false } });
}
