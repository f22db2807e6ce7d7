import fc from 'fast-check';

/** The content with a few bytes changed, a stretch left out or repeated, or its end cut off. */
export function mutated(content: string | Uint8Array) {
  const original = Buffer.from(content);
  const anywhere = fc.noBias(fc.nat(original.length - 1));
  // Headers and directories lie at the ends.
  const nearAnEnd = fc.noBias(fc.nat(Math.min(200, original.length - 1)));
  const place = fc.oneof(
    anywhere,
    nearAnEnd,
    nearAnEnd.map((at) => original.length - 1 - at),
  );
  const changed = fc.array(fc.tuple(place, fc.nat(255)), { minLength: 1, maxLength: 8 }).map((changes) => {
    const bytes = Buffer.from(original);
    for (const [at, byte] of changes) bytes[at] = byte;
    return bytes;
  });
  const spliced = fc
    .tuple(place, place)
    .map(([end, start]) => Buffer.concat([original.subarray(0, end), original.subarray(start)]));
  const cut = place.map((end) => original.subarray(0, end));
  return fc.oneof({ arbitrary: changed, weight: 3 }, spliced, cut);
}
