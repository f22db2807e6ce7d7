export type FoundNumber = { value: number; start: number; end: number };

const SPELLINGS = [
  // 1,234.5 and 1,234,567; but 1,234 is a decimal
  String.raw`(?<whole>\d{1,3}(?:,\d{3})+)\.(?<fraction>\d+)`,
  String.raw`(?<whole>\d{1,3}(?:,\d{3}){2,})`,
  // 1.234,5 and 1.234; but 0.125 is a decimal
  String.raw`(?<whole>[1-9]\d*(?:\.\d{3})+)(?:,(?<fraction>\d+))?`,
  // 1 234,5 and 1'234.50
  String.raw`(?<whole>[1-9]\d{0,2}(?:[ \u00a0\u2009\u202f'’]\d{3})+)(?:[.,](?<fraction>\d+))?`,
  String.raw`(?<whole>\d+)(?:[.,](?<fraction>\d+))?`,
].map((spelling) => new RegExp(String.raw`${spelling}(?![.,]?\d)`, 'uy'));

/** A hyphen after a word joins; one that is followed by a blank is a sign only at the very start. */
const MINUS_BEFORE = /(?:(?<![\p{L}\p{N}])[-−–]|^\s*[-−–] )$/u;
const MINUS_AFTER = /^[-−](?![\p{L}\p{N}])/u;
const NO_CENTS = /^[.,] ?[-−–—]{1,2}/u;

/** Every number in the text, with its sign. A date or a section such as 1.2.3 is none. */
export function findNumbers(text: string): FoundNumber[] {
  const found: FoundNumber[] = [];
  for (const { index } of text.matchAll(/(?<!\d[.,]?)\d/g)) {
    const number = index >= (found.at(-1)?.end ?? 0) && numberAt(text, index);
    if (number) found.push(number);
  }
  return found;
}

function numberAt(text: string, start: number): FoundNumber | null {
  for (const spelling of SPELLINGS) {
    spelling.lastIndex = start;
    const { whole, fraction = '0' } = spelling.exec(text)?.groups ?? {};
    const size = Number(`${whole?.replace(/\D/g, '')}.${fraction}`);
    if (!Number.isFinite(size)) continue;
    const rest = text.slice(spelling.lastIndex);
    const before = MINUS_BEFORE.exec(text.slice(0, start))?.[0] ?? '';
    const after = MINUS_AFTER.exec(rest)?.[0] ?? '';
    const end = spelling.lastIndex + (NO_CENTS.exec(rest)?.[0] ?? after).length;
    return { value: (before || after) && size !== 0 ? -size : size, start: start - before.length, end };
  }
  return null;
}

/** Without thousands separators, so that `findNumbers` and a German spreadsheet both read it back. */
export function germanNumber(value: number): string {
  return String(value).replace('.', ',');
}
