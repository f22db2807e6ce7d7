import UTIF, { type IFD } from 'utif2';
import { chain, IDENTITY, rotation, scaling, type Matrix } from '../../../core/reading/geometry';
import { provideWindow } from '../provide-window';
import { refusals } from '../refusal';

export type Pixels = Pick<ImageData, 'data' | 'width' | 'height'>;

const TAG = {
  subfile: 254,
  width: 256,
  height: 257,
  compression: 259,
  orientation: 274,
  xDpi: 282,
  yDpi: 283,
};
const THUMBNAIL = 1;
/** None, CCITT, LZW, JPEG, Deflate and PackBits. UTIF answers any other with an empty image. */
const KNOWN_COMPRESSIONS = [1, 2, 3, 4, 5, 6, 7, 8, 32773, 32946];
const MIRROR = scaling(-1, 1);
const ORIENTATIONS: Partial<Record<number, Matrix>> = {
  2: MIRROR,
  3: rotation(180),
  4: chain(MIRROR, rotation(180)),
  5: chain(MIRROR, rotation(270)),
  6: rotation(90),
  7: chain(MIRROR, rotation(90)),
  8: rotation(270),
};

provideWindow();

function tag(page: IFD, id: number): number | undefined {
  const [value] = (page[`t${id}`] ?? []) as (number | [number, number])[];
  return Array.isArray(value) ? value[0] / value[1] : value;
}

export function pixelsOf(page: IFD): number {
  return (tag(page, TAG.width) ?? 0) * (tag(page, TAG.height) ?? 0);
}

export function pagesIn(bytes: ArrayBuffer): IFD[] {
  try {
    const images = UTIF.decode(bytes);
    const pages = images.filter((image) => !((tag(image, TAG.subfile) ?? 0) & THUMBNAIL));
    return pages.length > 0 ? pages : images;
  } catch {
    throw refusals.damaged();
  }
}

export function decode(bytes: ArrayBuffer, page: IFD): Pixels | null {
  if (!KNOWN_COMPRESSIONS.includes(tag(page, TAG.compression) ?? 1) || !isComplete(page, bytes)) return null;
  // UTIF leaves the pixels on the page's record; on a copy they go when the page is done.
  const image = { ...page };
  try {
    UTIF.decodeImage(bytes, image);
    const rgba = new Uint8ClampedArray(UTIF.toRGBA8(image).buffer as ArrayBuffer);
    return { data: rgba, width: image.width, height: image.height };
  } catch {
    return null;
  }
}

/** UTIF reads past the end of a cut-off file and paints the rest white. */
function isComplete(page: IFD, bytes: ArrayBuffer): boolean {
  const [offsets = [], lengths = []] = [page.t273 ?? page.t324, page.t279 ?? page.t325] as number[][];
  return offsets.every((offset, strip) => offset + (lengths[strip] ?? 0) <= bytes.byteLength);
}

/** The pixels of a standard fax are twice as high as wide. */
export function arrangementOf(page: IFD): Matrix {
  const stretch = (tag(page, TAG.xDpi) ?? 1) / (tag(page, TAG.yDpi) ?? 1);
  const squaring = stretch > 0.2 && stretch < 5 ? scaling(1, stretch) : IDENTITY;
  return chain(squaring, orientationOf(page));
}

export function orientationOf(page: IFD): Matrix {
  return ORIENTATIONS[tag(page, TAG.orientation) ?? 1] ?? IDENTITY;
}
