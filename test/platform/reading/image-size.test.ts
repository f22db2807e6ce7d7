import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { claimedSize } from '../../../src/platform/reading/images/image-size';

test.each([
  { name: 'exif.jpg', kind: 'jpeg', size: { width: 1754, height: 1240 } },
  { name: 'upside-down.png', kind: 'png', size: { width: 1654, height: 2339 } },
  { name: 'shadow.webp', kind: 'webp', size: { width: 1654, height: 2339 } },
] as const)('the header of $name gives its size, and a stump gives none', async ({ name, kind, size }) => {
  const blob = new Blob([readFileSync(`test/fixtures/reading/${name}`)]);
  expect(await claimedSize(blob, kind)).toEqual(size);
  expect(await claimedSize(blob.slice(0, 14), kind)).toBeNull();
});
