import type { Box } from './document';

export const right = (box: Box): number => box.x + box.w;
export const bottom = (box: Box): number => box.y + box.h;
export const centreX = (box: Box): number => box.x + box.w / 2;
export const centreY = (box: Box): number => box.y + box.h / 2;

export function union(boxes: readonly Box[]): Box {
  let [x, y, toX, toY] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const box of boxes) {
    x = Math.min(x, box.x);
    y = Math.min(y, box.y);
    toX = Math.max(toX, right(box));
    toY = Math.max(toY, bottom(box));
  }
  return boxes.length === 0 ? { x: 0, y: 0, w: 0, h: 0 } : { x, y, w: toX - x, h: toY - y };
}

export function holdsCentre(area: Box, box: Box): boolean {
  const [x, y] = [centreX(box), centreY(box)];
  return x >= area.x && x <= right(area) && y >= area.y && y <= bottom(area);
}

/** The share of the lower box's height that lies level with the other; negative when they are apart. */
export function verticalOverlap(a: Box, b: Box): number {
  return (Math.min(bottom(a), bottom(b)) - Math.max(a.y, b.y)) / Math.max(Math.min(a.h, b.h), 1e-6);
}
