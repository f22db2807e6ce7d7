import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PDFDocument, StandardFonts } from '@cantoo/pdf-lib';
import type { Page } from '@playwright/test';

const A4 = { width: 595, height: 842 };

/** In points from the top left corner. */
type Spot = readonly [x: number, y: number];

export type Statement = { label: string; contract: string; clerk: string; tariff: string };

/** Where things stand on every statement: a few points into their first word. */
export const SPOTS = {
  heading: [80, 236],
  contract: [200, 276],
  startLabel: [80, 296],
  clerkFrom: [380, 128],
  clerkTo: [540, 148],
  tableHead: [80, 356],
  nearAmounts: [460, 380],
} as const satisfies Record<string, Spot>;

/** Writes a fictitious insurer's statement as a PDF with a text layer, and returns its path. */
export async function writeStatement(
  folder: string,
  { label, contract, clerk, tariff }: Statement,
): Promise<string> {
  const pdf = await PDFDocument.create();
  const [plain, bold] = [
    await pdf.embedFont(StandardFonts.Helvetica),
    await pdf.embedFont(StandardFonts.HelveticaBold),
  ];
  const page = pdf.addPage([A4.width, A4.height]);
  const print = (y: number, cells: Record<number, string>, font = plain, size = 11) => {
    for (const [x, text] of Object.entries(cells))
      page.drawText(text, { x: Number(x), y: A4.height - y, font, size });
  };
  print(70, { 70: 'Auentaler Versicherung AG' }, bold, 18);
  print(142, { 70: 'Kanzlei Sommerfeld', 390: clerk });
  print(156, { 70: 'Marktgasse 6' });
  print(170, { 70: '51143 Köln' });
  print(200, { 390: 'Köln, 15.06.2026' });
  print(240, { 70: 'Beitragsrechnung' }, bold, 14);
  print(280, { 70: label, 190: contract });
  print(300, { 70: 'Beginn:', 190: '01.07.2026' });
  print(360, { 70: 'Name', 200: 'Geburtsdatum', 320: 'Tarif', 480: 'Beitrag' }, bold);
  print(380, { 70: 'Erika Muster', 200: '12.08.1964', 320: tariff, 480: '734,56 €' });
  print(398, { 70: 'Max Muster', 200: '03.04.1990', 320: 'Basis', 480: '500,00 €' });
  print(424, { 320: 'Gesamtbeitrag', 472: '1.234,56 €' }, bold);
  print(480, { 70: 'Mit freundlichen Grüßen' });
  const path = join(folder, `${contract}.pdf`);
  writeFileSync(path, await pdf.save());
  return path;
}

/** Where a spot of the first page is on the screen, once it is scrolled to the middle. */
export async function onScreen(page: Page, [x, y]: Spot, { scroll = true } = {}): Promise<[number, number]> {
  const sheet = page.getByRole('group', { name: 'Seite 1', exact: true });
  if (scroll) {
    const { height } = (await sheet.boundingBox())!;
    const pane = page.getByRole('region', { name: 'Seiten' });
    await pane.evaluate(
      (pane, top) => pane.scrollTo(0, top - pane.clientHeight / 2),
      (y / A4.height) * height,
    );
  }
  const box = (await sheet.boundingBox())!;
  return [box.x + (x / A4.width) * box.width, box.y + (y / A4.height) * box.height];
}
