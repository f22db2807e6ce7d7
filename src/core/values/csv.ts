export type Cell = string | number | boolean | null;

/** CSV as German Excel opens it by double click: byte order mark, semicolons, decimal commas, CRLF. */
export function toCsv(rows: readonly (readonly Cell[])[]): string {
  return `\ufeff${rows.map((row) => `${row.map(field).join(';')}\r\n`).join('')}`;
}

function field(cell: Cell): string {
  if (typeof cell === 'number') return String(cell).replace('.', ',');
  if (typeof cell === 'boolean') return cell ? 'ja' : 'nein';
  const text = keptAsText(cell ?? '');
  return /[";\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

const FORMULA = /^\s*[=+\-@＝＋－＠]|^[\t\r]/;
/** Excel reads a reference such as `1/26` or `2026-11` as a month. */
const LOOKS_LIKE_A_MONTH =
  /^(0?[1-9]|1[0-2])[/-](\d\d|\d{4})$|^\d{1,2}[/-](0?[1-9]|1[0-2])$|^\d{4}[/-](0?[1-9]|1[0-2])$/;

function keptAsText(text: string): string {
  if (FORMULA.test(text)) return `'${text}`;
  // A no-break space is invisible and, unlike quotes, stops the conversion.
  return LOOKS_LIKE_A_MONTH.test(text) ? `${text}\u00a0` : text;
}
