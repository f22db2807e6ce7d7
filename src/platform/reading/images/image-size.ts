import type { Size } from '../../../core/reading/geometry';

/** The size that an image's header claims, so that a huge one is refused before it is decoded. */
export async function claimedSize(blob: Blob, kind: 'jpeg' | 'png' | 'webp'): Promise<Size | null> {
  try {
    if (kind === 'jpeg') return await jpegSize(blob);
    const head = await viewAt(blob, 0);
    return kind === 'png' ? { width: head.getUint32(16), height: head.getUint32(20) } : webpSize(head);
  } catch (error) {
    if (error instanceof RangeError) return null;
    throw error;
  }
}

async function viewAt(blob: Blob, offset: number): Promise<DataView> {
  return new DataView(await blob.slice(offset, offset + 32).arrayBuffer());
}

const FRAME_MARKERS = [0xc0, 0xc1, 0xc2, 0xc3, 0xc5, 0xc6, 0xc7, 0xc9, 0xca, 0xcb, 0xcd, 0xce, 0xcf];
const MOST_SEGMENTS = 2000;

async function jpegSize(blob: Blob): Promise<Size | null> {
  for (let offset = 2, segments = 0; segments < MOST_SEGMENTS; segments++) {
    const segment = await viewAt(blob, offset);
    const isPadding = segment.getUint8(0) !== 0xff || [0, 0xff].includes(segment.getUint8(1));
    if (!isPadding && FRAME_MARKERS.includes(segment.getUint8(1))) {
      return { width: segment.getUint16(7), height: segment.getUint16(5) };
    }
    offset += isPadding ? 1 : 2 + segment.getUint16(2);
  }
  return null;
}

function webpSize(head: DataView): Size {
  const bits = (offset: number, from: number, count: number): number =>
    (head.getUint32(offset, true) >>> from) & (2 ** count - 1);
  const flavour = String.fromCharCode(head.getUint8(15));
  if (flavour === 'X') return { width: bits(24, 0, 24) + 1, height: bits(27, 0, 24) + 1 };
  if (flavour === 'L') return { width: bits(21, 0, 14) + 1, height: bits(21, 14, 14) + 1 };
  return { width: bits(26, 0, 14), height: bits(26, 16, 14) };
}
