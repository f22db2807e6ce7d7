import UTIF from 'utif2';
import type { FileKind } from '../../core/document/file-kind';
import type { PDFDocument, PDFRef } from './pdf-lib';

/** An image in the PDF. `aspect` is its stored width over its height on paper; a fax's pixels are not square. */
export type Picture = { ref: PDFRef; aspect: number; orientation: number };

const [ORIENTATION, X_RESOLUTION, Y_RESOLUTION] = [274, 282, 283];

type Pixels = { width: number; height: number; data: Uint8Array | Uint8ClampedArray };

/** A JPEG goes in as it is, and everything else pixel for pixel. Throws if the image cannot be decoded. */
export async function embedPicture(
  pdf: PDFDocument,
  { blob, kind }: { blob: Blob; kind: FileKind },
  index: number,
): Promise<Picture> {
  if (kind === 'tiff') return embedTiff(pdf, await blob.arrayBuffer(), index);
  if (kind === 'jpeg') {
    const bytes = new Uint8Array(await blob.arrayBuffer());
    const { ref, width, height } = await pdf.embedJpg(bytes);
    return { ref, aspect: width / height, orientation: exifOrientation(bytes) };
  }
  const pixels = await decodeInBrowser(blob);
  return { ref: embedPixels(pdf, pixels), aspect: pixels.width / pixels.height, orientation: 1 };
}

function embedTiff(pdf: PDFDocument, file: ArrayBuffer, index: number): Picture {
  const frame = UTIF.decode(file)[index];
  if (!frame) throw new Error('No such page');
  UTIF.decodeImage(file, frame);
  const { width, height } = frame;
  const ref = embedPixels(pdf, { width, height, data: UTIF.toRGBA8(frame) });
  const stretch = (tag(frame, Y_RESOLUTION) ?? 1) / (tag(frame, X_RESOLUTION) ?? 1);
  return { ref, aspect: (width / height) * stretch, orientation: tag(frame, ORIENTATION) ?? 1 };
}

function tag(frame: UTIF.IFD | undefined, id: number): number | undefined {
  const [value] = (frame?.[`t${id}`] ?? []) as (number | [number, number])[];
  return (Array.isArray(value) ? value[0] / value[1] : value) || undefined;
}

function exifOrientation(jpeg: Uint8Array): number {
  const start = new TextDecoder('latin1').decode(jpeg.subarray(0, 65_536)).indexOf('Exif\0\0');
  return start < 0
    ? 1
    : (tag(UTIF.decode(jpeg.slice(start + 6, start + 65_536).buffer)[0], ORIENTATION) ?? 1);
}

async function decodeInBrowser(blob: Blob): Promise<Pixels> {
  const bitmap = await createImageBitmap(blob);
  const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d', {
    willReadFrequently: true,
  });
  if (!context) throw new Error('No canvas');
  context.fillStyle = 'white';
  context.fillRect(0, 0, bitmap.width, bitmap.height);
  context.drawImage(bitmap, 0, 0);
  bitmap.close();
  return context.getImageData(0, 0, context.canvas.width, context.canvas.height);
}

/** Stores no more bits than the pixels need: a fax takes a twenty-fourth of a colour scan. */
function embedPixels(pdf: PDFDocument, pixels: Pixels): PDFRef {
  const tones = tonesOf(pixels.data);
  const samples = tones === 'bitonal' ? packBits(pixels) : channels(pixels.data, tones === 'grey' ? 1 : 3);
  const image = pdf.context.flateStream(samples, {
    Type: 'XObject',
    Subtype: 'Image',
    Width: pixels.width,
    Height: pixels.height,
    ColorSpace: tones === 'colour' ? 'DeviceRGB' : 'DeviceGray',
    BitsPerComponent: tones === 'bitonal' ? 1 : 8,
  });
  return pdf.context.register(image);
}

function tonesOf(rgba: Pixels['data']): 'bitonal' | 'grey' | 'colour' {
  let bitonal = true;
  for (let i = 0; i < rgba.length; i += 4) {
    if (rgba[i] !== rgba[i + 1] || rgba[i] !== rgba[i + 2]) return 'colour';
    bitonal &&= rgba[i] === 0 || rgba[i] === 255;
  }
  return bitonal ? 'bitonal' : 'grey';
}

function channels(rgba: Pixels['data'], count: number): Uint8Array {
  const samples = new Uint8Array((rgba.length / 4) * count);
  for (let from = 0, to = 0; from < rgba.length; from += 4) {
    for (let channel = 0; channel < count; channel++) samples[to++] = rgba[from + channel] ?? 0;
  }
  return samples;
}

function packBits({ width, height, data }: Pixels): Uint8Array {
  const stride = Math.ceil(width / 8);
  const bits = new Uint8Array(stride * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const at = y * stride + (x >> 3);
      if (data[(y * width + x) * 4]) bits[at] = (bits[at] ?? 0) | (0x80 >> (x & 7));
    }
  }
  return bits;
}
