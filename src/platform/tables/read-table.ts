import { decodeText } from '../../core/document/decode-text';
import { cellText, type Sheet } from '../../core/matters/table/columns';
import { fail, succeed, type Outcome } from '../../core/outcome';

const MAX_MB = 50;
const ZIP = 'PK\u0003\u0004';
/** The container of `.xls`, and of any workbook with a password. */
const OLE = '\u00d0\u00cf\u0011\u00e0';

/** The sheets of a CSV or XLSX file that hold anything. The content decides the format, not the name. */
export async function readTable(name: string, file: Blob): Promise<Outcome<Sheet[]>> {
  if (file.size > MAX_MB * 2 ** 20)
    return fail('limit', `${name} ist größer als ${MAX_MB} MB und wohl keine Aktenliste.`);
  const sheets = await sheetsOf(name, file);
  if (!sheets.ok) return sheets;
  return succeed(sheets.value.filter(({ rows }) => rows.some((row) => row.some(cellText))));
}

async function sheetsOf(name: string, file: Blob): Promise<Outcome<Sheet[]>> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const signature = String.fromCharCode(...bytes.subarray(0, 4));
  if (signature === ZIP) return (await import('./xlsx')).readXlsx(name, file);
  if (signature === OLE)
    return fail(
      'format',
      `${name} hat ein altes Excel-Format oder ein Kennwort. Speichern Sie die Liste ohne Kennwort als XLSX oder CSV.`,
    );
  const text = decodeText(bytes);
  if (text.includes('\0') || /^\s*(?:<[?!a-z]|%PDF|\{\\rtf)/i.test(text))
    return fail('format', `${name} ist keine Tabelle. Speichern Sie die Liste als XLSX oder CSV.`);
  const rows = (await import('./csv')).readCsv(name, text);
  return rows.ok ? succeed([{ name, rows: rows.value }]) : rows;
}
