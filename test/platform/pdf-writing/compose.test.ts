import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import UTIF from 'utif2';
import { afterAll, expect, test as anyTest } from 'vitest';
import { A4, type Page, type Turn } from '../../../src/core/document/document';
import type { FileKind } from '../../../src/core/document/file-kind';
import { pagesOfText } from '../../../src/core/document/text-file';
import { isFiller } from '../../../src/core/stacks/filler';
import { composePdf, type ComposeOptions, type PdfPart } from '../../../src/platform/pdf-writing/compose';
import { degrees, PDFDocument, PDFName } from '../../../src/platform/pdf-writing/pdf-lib';
import { separatorSheet } from '../../../src/platform/pdf-writing/separator-sheet';
import { hasPdfTools } from '../../support/pdf-tools';

const test = anyTest.skipIf(!hasPdfTools);

const folder = mkdtempSync(join(tmpdir(), 'compose-'));
afterAll(() => rmSync(folder, { recursive: true }));

const run = (command: string, ...args: string[]) =>
  execFileSync(command, args, { cwd: folder, maxBuffer: 2 ** 26 });
const bytesOf = async (blob: Blob) => Buffer.from(await blob.arrayBuffer());
const source = (kind: FileKind, bytes: Uint8Array, password?: string) => ({
  kind,
  blob: new Blob([Buffer.from(bytes)]),
  password,
});

const SCAN: Page = { state: 'read', origin: 'ocr', ...A4, turn: 0, skew: 0, words: [] };
const NAME = { text: 'Yılmaz-Dvořák', box: { x: 0.2, y: 0.1, w: 0.3, h: 0.02 }, confidence: 0.9 };

async function save(blob: Blob): Promise<string> {
  writeFileSync(join(folder, 'out.pdf'), await bytesOf(blob));
  run('qpdf', '--check', 'out.pdf');
  return run('pdftotext', 'out.pdf', '-').toString();
}

/** Writes `out.pdf`, checks it and that a second run gives the same bytes, and returns its text. */
async function compose(parts: PdfPart[], options: Partial<ComposeOptions> = {}): Promise<string> {
  const [first, second] = await Promise.all(
    [0, 1].map(() => composePdf(parts, { searchable: false, stamp: null, ...options })),
  );
  if (!first.ok || !second.ok) throw new Error('Not composed');
  expect((await bytesOf(first.value)).equals(await bytesOf(second.value))).toBe(true);
  return save(first.value);
}

async function twoLetters(): Promise<PDFDocument> {
  const pdf = await PDFDocument.create();
  for (const text of ['Erster Brief', 'Zweiter Brief']) {
    pdf.addPage([A4.width, A4.height]).drawText(text, { x: 200, y: 300 });
  }
  return pdf;
}

/** The corner of the rendered page that is dark, as "top left" and so on. */
function darkCorner(): string {
  const image = run('pdftoppm', '-gray', '-scale-to', '64', 'out.pdf');
  const [width, height] = image.toString('latin1').split(/\s/).slice(1, 3).map(Number);
  const grey = image.subarray(-width * height);
  const [top, bottom, left, right] = [4 * width, (height - 4) * width, 4, width - 4];
  const corners = {
    'top left': top + left,
    'top right': top + right,
    'bottom left': bottom + left,
    'bottom right': bottom + right,
  };
  return Object.entries(corners)
    .flatMap(([name, at]) => (grey[at] < 128 ? [name] : []))
    .join();
}

/** 16 by 16 pixels, the top left quarter black. */
function tiff(tags: Record<string, number[][]> = {}): Uint8Array {
  const rgba = Uint8Array.from({ length: 1024 }, (_, i) => (i % 4 < 3 && i < 512 && i % 64 < 32 ? 0 : 255));
  return new Uint8Array(UTIF.encodeImage(rgba, 16, 16, tags as UTIF.IFD));
}

async function jpeg(): Promise<Buffer> {
  await compose([{ source: source('tiff', tiff()), index: 0, page: SCAN }]);
  return run('pdftoppm', '-jpeg', '-scale-to', '64', 'out.pdf');
}

test.each([
  { when: 'it is open', locks: [], password: undefined },
  { when: 'it has an owner password', locks: ['--encrypt', '', 'chef', '256', '--'], password: undefined },
  {
    when: 'its password is given',
    locks: ['--encrypt', 'auf', 'chef', '128', '--use-aes=y', '--'],
    password: 'auf',
  },
])('a page is taken from a PDF when $when', async ({ locks, password }) => {
  writeFileSync(join(folder, 'in.pdf'), await (await twoLetters()).save());
  const stack = source('pdf', run('qpdf', ...locks, 'in.pdf', '-'), password);
  expect((await compose([{ source: stack, index: 1, page: SCAN }])).trim()).toBe('Zweiter Brief');
});

test("a part carries nothing of the stack's other pages, though they share resources and links", async () => {
  const pdf = await twoLetters();
  const { context } = pdf;
  const form = (secret: string) =>
    context.register(context.stream(`% ${secret}`, { Subtype: 'Form', BBox: [0, 0, 1, 1] }));
  const shared = context.register(context.obj({ XObject: { A: form('Mandant A'), B: form('Mandant B') } }));
  const [first, second] = pdf.getPages();
  for (const [page, name] of [
    [first, 'A'],
    [second, 'B'],
  ] as const) {
    page.node.set(PDFName.of('Resources'), shared);
    page.node.set(PDFName.of('Contents'), context.register(context.stream(`/${name} Do`)));
  }
  const annotation = { Rect: [0, 0, 9, 9], P: first.ref, Dest: [second.ref, 'Fit'] };
  first.node.set(
    PDFName.of('Annots'),
    context.obj(['Link', 'Text'].map((Subtype) => ({ Subtype, ...annotation }))),
  );

  await compose([{ source: source('pdf', await pdf.save()), index: 0, page: SCAN }]);
  expect(readFileSync(join(folder, 'out.pdf'), 'latin1').match(/Mandant \w/g)).toEqual(['Mandant A']);
});

/** Left, top and right of the invisible name, as shares of the page. */
function boxOfName(): number[] {
  const boxes = run('pdftotext', '-bbox', 'out.pdf', '-').toString();
  const [, left, top, right] = /xMin="(.*?)" yMin="(.*?)" xMax="(.*?)".*>Yılmaz-Dvořák</
    .exec(boxes)!
    .map(Number);
  return [left / A4.width, top / A4.height, right / A4.width].map((share) => Number(share.toFixed(2)));
}

test.each<[number, Turn, number]>([
  [0, 0, 0],
  [90, 0, 0],
  [0, 180, 0],
  [90, 180, 0],
  [270, 90, 2],
])(
  'the invisible word lies in its box on a page rotated by %i, turned by %i and skewed by %i',
  async (rotation, turn, skew) => {
    const pdf = await twoLetters();
    if ((rotation + turn) % 180) pdf.getPage(0).setSize(A4.height, A4.width);
    pdf.getPage(0).setRotation(degrees(rotation));
    const page = { ...SCAN, turn, skew, words: [NAME] };
    await compose([{ source: source('pdf', await pdf.save()), index: 0, page }], { searchable: true });
    expect(boxOfName()).toEqual([0.2, 0.1, 0.5]);
  },
);

test('a skewed image is straightened under its words', async () => {
  const image = source('tiff', tiff({ t282: [[842, 1]], t283: [[595, 1]] }));
  await compose([{ source: image, index: 0, page: { ...SCAN, skew: 4, words: [NAME] } }], {
    searchable: true,
  });
  expect(boxOfName()).toEqual([0.2, 0.1, 0.5]);
});

test('the text layer changes no pixel, and the stamp is on the first page only', async () => {
  const part = { source: source('tiff', tiff()), index: 0, page: { ...SCAN, words: [NAME] } };
  await compose([part]);
  const plain = run('pdftoppm', '-gray', '-r', '30', 'out.pdf');
  expect(await compose([part], { searchable: true })).toContain(NAME.text);
  expect(run('pdftoppm', '-gray', '-r', '30', 'out.pdf').equals(plain)).toBe(true);
  const text = await compose([part, part], { searchable: true, stamp: 'Eingegangen am 01.07.2026' });
  expect(text.split('\f').map((page) => page.includes('Eingegangen am 01.07.2026'))).toEqual([
    true,
    false,
    false,
  ]);
});

test.each([
  [1, 'top left'],
  [2, 'top right'],
  [3, 'bottom right'],
  [4, 'bottom left'],
  [5, 'top left'],
  [6, 'top right'],
  [7, 'bottom right'],
  [8, 'bottom left'],
])('a JPEG with orientation %i goes in unchanged and shows its mark %s', async (orientation, corner) => {
  const exif = Buffer.from(
    `ffe100224578696600004d4d002a00000008000101120003000000010${'00' + orientation}000000000000`,
    'hex',
  );
  const plain = await jpeg();
  const photo = Buffer.concat([plain.subarray(0, 2), exif, plain.subarray(2)]);
  await compose([{ source: source('jpeg', photo), index: 0, page: SCAN }]);
  expect([readFileSync(join(folder, 'out.pdf')).includes(photo), darkCorner()]).toEqual([true, corner]);
});

test('a fax keeps its pixels at one bit each, is stretched to its true shape and turned upright', async () => {
  await compose([
    {
      source: source('tiff', tiff({ t282: [[200, 1]], t283: [[100, 1]] })),
      index: 0,
      page: { ...SCAN, turn: 90 },
    },
  ]);
  expect(run('pdfimages', '-list', 'out.pdf').toString()).toMatch(/16 +16 +gray +1 +1 /);
  expect(run('pdfinfo', 'out.pdf').toString()).toContain('421 x 842');
  expect(darkCorner()).toBe('top right');
});

test('a text file becomes a page that can be read', async () => {
  const [page] = pagesOfText('Sehr geehrte Frau Şahin,\ndie Auflage ist erfüllt.');
  const text = await compose([{ source: source('text', new Uint8Array()), index: 0, page }]);
  expect(text.trim().split(/\s+/).join(' ')).toBe('Sehr geehrte Frau Şahin, die Auflage ist erfüllt.');
});

test.each<FileKind>(['pdf', 'jpeg', 'tiff'])('a damaged %s gives a message', async (kind) => {
  const parts = [{ source: source(kind, Buffer.from('kaputt')), index: 2, page: SCAN }];
  expect(await composePdf(parts, { searchable: false, stamp: null })).toMatchObject({
    problem: { text: expect.stringContaining('Seite 3') },
  });
});

test('the separator sheet that we print is one that we know', async () => {
  expect(pagesOfText(await save(await separatorSheet())).map(isFiller)).toEqual([true]);
});
