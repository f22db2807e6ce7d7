import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import type { Turn } from '../../../src/core/document/document';
import { inverse, mapRect, turnedSize, uprighting, type Rect } from '../../../src/core/reading/geometry';
import { inkOf } from '../../../src/core/reading/scan/blobs';
import { resample, type Grey } from '../../../src/core/reading/scan/grey';
import { mendSpelling, zerosInNumbers } from '../../../src/core/reading/scan/mend-spelling';
import { posesOf } from '../../../src/core/reading/scan/orientation';
import { placeWords } from '../../../src/core/reading/scan/place-words';
import { textOn } from '../../../src/core/reading/scan/read-mrz';
import { readScan } from '../../../src/core/reading/scan/read-scan';
import { uprightCopy } from '../../../src/core/reading/scan/upright-copy';

const SIZE = { width: 1200, height: 1200 };
const LINE = 'Sehr geehrte Damen und Herren bitte teilen Sie uns den Stand mit';

/** A box for each letter, with its ascender or descender. */
function lettersOf(text: string, baseline: number): Rect[] {
  return [...text].flatMap((letter, index) => {
    const [left, top] = [150 + 14 * index, baseline - (/[A-Zbdfhiklt]/.test(letter) ? 20 : 14)];
    return letter === ' '
      ? []
      : [{ left, top, right: left + 11, bottom: baseline + (/[gpq]/.test(letter) ? 6 : 0) }];
  });
}

function imageOf(rects: readonly Rect[], shade = 0): Grey {
  const data = new Uint8Array(SIZE.width * SIZE.height).fill(240);
  for (const { left, top, right, bottom } of rects) {
    for (let y = top; y < bottom; y++) data.fill(shade, y * SIZE.width + left, y * SIZE.width + right);
  }
  return { ...SIZE, data };
}

test('the way up and the skew are found, however the page lies', () => {
  const letters = [0, 1, 2, 3, 4, 5].flatMap((row) => lettersOf(LINE.slice(row), 300 + 45 * row));
  const poses = fc.record({
    turn: fc.constantFrom<Turn>(0, 90, 180, 270),
    skew: fc.integer({ min: -20, max: 20 }).map((n) => n / 2),
  });
  fc.assert(
    fc.property(poses, (pose) => {
      const [found] = posesOf(letters.map((letter) => mapRect(inverse(uprighting(SIZE, pose)), letter)));
      expect(found.turn).toBe(pose.turn);
      expect(Math.abs(found.skew - pose.skew)).toBeLessThan(0.2);
    }),
    { numRuns: 40 },
  );
});

test('blobs hold all the ink, and join at a corner', () => {
  const rows = ['#..#.##', '#..#..#', '.##....', '.....#.'];
  const data = Uint8Array.from(rows.join(''), (pixel) => (pixel === '#' ? 0 : 255));
  const { blobs } = inkOf({ width: 7, height: 4, data }, 128);
  expect(blobs.toSorted((a, b) => b.pixels - a.pixels)).toMatchObject([
    { left: 0, top: 0, right: 4, bottom: 3, pixels: 6 },
    { left: 5, top: 0, right: 7, bottom: 2, pixels: 3 },
    { left: 5, top: 3, right: 6, bottom: 4, pixels: 1 },
  ]);
});

const square = (left: number, top: number, side: number) => ({
  left,
  top,
  right: left + side,
  bottom: top + side,
});

test.each([
  { page: 'clean paper', image: imageOf([]), state: 'blank' },
  {
    page: 'punch holes and dust',
    image: imageOf([square(30, 400, 28), square(30, 700, 28), square(500, 500, 3)]),
    state: 'blank',
  },
  { page: 'a fold', image: imageOf([{ left: 0, top: 400, right: 1200, bottom: 403 }]), state: 'blank' },
  { page: 'bleed-through', image: imageOf(lettersOf(LINE, 300), 215), state: 'blank' },
  { page: 'a picture', image: imageOf([square(400, 400, 300)]), state: 'unread' },
])('a page with $page is $state and costs no OCR', async ({ image, state }) => {
  const recognise = vi.fn();
  expect(await readScan(image, recognise)).toMatchObject({ state, words: [] });
  expect(recognise).not.toHaveBeenCalled();
});

test('print that the engine cannot read leaves the page unread, not blank', async () => {
  const scan = await readScan(imageOf(lettersOf(LINE, 300)), async () => [{ text: 'x', confidence: 0.1 }]);
  expect(scan.state).toBe('unread');
});

test('each word gets the box of its print', async () => {
  const guesses = LINE.split(' ').map((text) => ({ text, confidence: 1 }));
  const { words } = await readScan(imageOf(lettersOf(LINE, 300)), async () => guesses);
  const { box, confidence } = words.find((word) => word.text === 'Herren')!;
  expect(box.x * SIZE.width).toBeCloseTo(150 + 14 * LINE.indexOf('Herren'), -0.6);
  expect(box.w * SIZE.width).toBeCloseTo(6 * 14 - 3, -0.6);
  expect((box.y + 0.8 * box.h) * SIZE.height).toBeCloseTo(300, -0.6);
  expect(confidence).toBeLessThan(1);
});

test('words are placed at the gaps that fit their lengths, not at the widest', () => {
  const ink = [
    [0, 9],
    [10, 19],
    [25, 34],
    [35, 44],
    [52, 61],
    [62, 71],
    [72, 81],
  ].map(([left, right]) => ({ left: left!, right: right! }));
  expect(placeWords(['an', 'ebene'], ink)).toEqual([
    { left: 0, right: 19 },
    { left: 25, right: 81 },
  ]);
});

test.each([
  ['nach 8 823 Abs. 1 BGB', 'nach § 823 Abs. 1 BGB'],
  ['gemäß 88 280, 286 BGB', 'gemäß §§ 280, 286 BGB'],
  ['($ 80 VwGO)', '(§ 80 VwGO)'],
  ['(5 50 Abs. 1 EStDV)', '(§ 50 Abs. 1 EStDV)'],
  ['$ 4 des Vertrags', '§ 4 des Vertrags'],
  ['pay $ 1,250.00 now', 'pay $ 1,250.00 now'],
  ['an die‘ Klägerin', 'an die Klägerin'],
  ['das ‚Angebot‘ von Klaus’ Firma', 'das ‚Angebot‘ von Klaus’ Firma'],
  ['Betrag 8 500 EUR', 'Betrag 8 500 EUR'],
  ['OVG 12 S 29.09', 'OVG 12 S 29.09'],
  ['Meier & 2 Partner', 'Meier & 2 Partner'],
  ['lhr Zeichen', 'Ihr Zeichen'],
  ['SGB Il', 'SGB II'],
  ['(SGB VIll).', '(SGB VIII).'],
  ['lgor aus IImenau, lfd. Nr. 1', 'Igor aus Ilmenau, lfd. Nr. 1'],
  ['(VIIl ZR 187/23)', '(VIII ZR 187/23)'],
  ['mit 85,2 m?, links', 'mit 85,2 m², links'],
  ['0lga', 'Olga'],
  ['bis 24.O3.202$,', 'bis 24.03.2025,'],
  ['Nr. 3100 W RVG, Nr. 7008 WV-RVG', 'Nr. 3100 VV RVG, Nr. 7008 VV-RVG'],
  ['der VW Golf', 'der VW Golf'],
  ['(5 4 AS 2683/26)', '(S 4 AS 2683/26)'],
  ['Az. S 12 SO 83/26', 'Az. S 12 SO 83/26'],
  ['Az. 25 0 164/25, vom', 'Az. 25 O 164/25, vom'],
  ['Tel. 0 221/12 34 56', 'Tel. 0 221/12 34 56'],
  ['Engel /. Engel', 'Engel ./. Engel'],
  ['es wırd Yılmaz', 'es wird Yılmaz'],
])('"%s" is mended to "%s"', (read, mended) => {
  const words = mendSpelling(read.split(' ').map((text) => ({ text, confidence: 0.6 })));
  expect(words.map((word) => word.text).join(' ')).toBe(mended);
});

test.each([
  ['KMO1', 'KM01'],
  ['DEOO', 'DE00'],
  ['O3.1O.2O26', '03.10.2026'],
  ['5O12/26', '5O12/26'],
  ['12OWi', '12OWi'],
  ['ZPO', 'ZPO'],
])('the zeros in %s are %s', (read, mended) => {
  expect(zerosInNumbers(read)).toBe(mended);
});

test.each([
  { when: 'each sign was read', text: 'T22019', first: 'T220' },
  { when: 'two signs touch', text: 'T220019', first: 'T2200' },
  { when: 'a sign was skipped', text: 'T2019', first: 'T20' },
])(
  'a word across the fillers of a machine-readable zone gives the first run only its own when $when',
  ({ text, first }) => {
    const signs = [0, 1, 2, 3, 10, 11].map((place) => ({ left: 10 * place, right: 10 * place + 8 }));
    const words = [{ text, confidence: 0.9, left: 0, right: 118 }];
    expect(textOn(signs.slice(0, 4), signs, words)).toBe(first);
  },
);

test('turning only the inked parts of a page loses no pixel', () => {
  const page = imageOf([
    ...lettersOf(LINE, 300),
    ...lettersOf(LINE, 1190),
    { left: 0, top: 0, right: 3, bottom: 900 },
  ]);
  page.data = page.data.map((shade) => (shade === 0 ? 0 : 255));
  const poses = fc.record({
    turn: fc.constantFrom<Turn>(0, 90, 180, 270),
    skew: fc.constantFrom(-10, -0.3, 2, 7.5),
  });
  fc.assert(
    fc.property(poses, (pose) => {
      const whole = resample(page, turnedSize(page, pose.turn), inverse(uprighting(page, pose)));
      expect(Buffer.compare(uprightCopy(page, pose).data, whole.data)).toBe(0);
    }),
    { numRuns: 8 },
  );
});
