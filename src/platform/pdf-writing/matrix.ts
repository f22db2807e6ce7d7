/** A PDF transformation: x' = a x + c y + e, y' = b x + d y + f. */
export type Matrix = readonly [a: number, b: number, c: number, d: number, e: number, f: number];

export const move = (x: number, y: number): Matrix => [1, 0, 0, 1, x, y];
export const scale = (x: number, y: number): Matrix => [x, 0, 0, y, 0, 0];

/** Applies the steps from first to last. */
export function chain(...steps: Matrix[]): Matrix {
  return steps.reduce(([a, b, c, d, e, f], [A, B, C, D, E, F]) => [
    a * A + b * C,
    a * B + b * D,
    c * A + d * C,
    c * B + d * D,
    e * A + f * C + E,
    e * B + f * D + F,
  ]);
}

export function clockwise(degrees: number, centreX = 0, centreY = 0): Matrix {
  const radians = (degrees * Math.PI) / 180;
  const [cos = 1, sin = 0] = [Math.cos(radians), Math.sin(radians)].map((value) => Number(value.toFixed(6)));
  return chain(move(-centreX, -centreY), [cos, -sin, sin, cos, 0, 0], move(centreX, centreY));
}
