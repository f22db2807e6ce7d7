import type { SourceOf } from '../../schema';
import { type Located, NO_MARKS } from '../reading';
import { areaBox, inArea, nth, type Sheet } from '../sheets';

export function locateByArea(source: SourceOf<'bereich'>, sheets: readonly Sheet[]): Located {
  const sheet = nth(sheets, source.seite);
  if (!sheet) return { marks: NO_MARKS, failure: `Das Dokument hat keine Seite ${source.seite}.` };
  const box = areaBox(source);
  const passage = inArea(sheet, box);
  const marks = { ...NO_MARKS, zones: [{ page: sheet.number, box }] };
  return passage.text ? { marks, passage } : { marks, failure: 'Im Bereich steht nichts.' };
}
