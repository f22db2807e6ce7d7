import {
  grown,
  intersection,
  inverse,
  mapRect,
  rectOf,
  turnedSize,
  uprighting,
  type Pose,
  type Rect,
  type Size,
} from '../geometry';
import { inkOf } from './blobs';
import { resample, type Grey } from './grey';
import { LIGHTEST_INK } from './ink-threshold';

/** In pixels. */
const TILE = 16;
const BLUR_AROUND_INK = 3;

/** Most of a page is paper, so this turns only the parts that hold ink. */
export function uprightCopy(image: Grey, pose: Pose): Grey {
  if (pose.turn === 0 && pose.skew === 0) return { ...image, data: image.data.slice() };
  const [size, toUpright] = [turnedSize(image, pose.turn), uprighting(image, pose)];
  const inked = inkOf(image, LIGHTEST_INK).blobs.map((blob) =>
    grown(mapRect(toUpright, blob), BLUR_AROUND_INK),
  );
  return resample(image, size, inverse(toUpright), tilesUnder(inked, size));
}

function tilesUnder(rects: readonly Rect[], size: Size): Rect[] {
  const columns = Math.ceil(size.width / TILE);
  const covered = new Uint8Array(columns * Math.ceil(size.height / TILE));
  for (const rect of rects) {
    const { left, top, right, bottom } = intersection(rect, rectOf(size));
    for (let row = Math.floor(top / TILE); row * TILE < bottom && left < right; row++) {
      covered.fill(1, row * columns + Math.floor(left / TILE), row * columns + Math.ceil(right / TILE));
    }
  }
  const tiles: Rect[] = [];
  for (let at = covered.indexOf(1); at !== -1; at = covered.indexOf(1, at + 1)) {
    const [left, top] = [(at % columns) * TILE, Math.floor(at / columns) * TILE];
    tiles.push(intersection({ left, top, right: left + TILE, bottom: top + TILE }, rectOf(size)));
  }
  return tiles;
}
