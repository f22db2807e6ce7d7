import { findNumbers } from './number';

export type Money = { betrag: number; waehrung: string };

const CODES: Readonly<Record<string, string>> = { '€': 'EUR', EURO: 'EUR', $: 'USD', '£': 'GBP' };
const CURRENCY = String.raw`[€$£]|(?<!\p{L})(?:Euro|EUR|CHF|USD|GBP)(?!\p{L})`;
const BEFORE = new RegExp(
  String.raw`(?<minus>(?<![\p{L}\p{N}])[-−–])?(?<sign>${CURRENCY})\s*(?<glued>[-−–])?$`,
  'iu',
);
const AFTER = new RegExp(String.raw`^\s*(?<sign>${CURRENCY})`, 'iu');

/** The first amount in the text; in euros if it names no currency. A tax rate before it is passed over. */
export function findMoney(text: string): Money | null {
  const numbers = findNumbers(text);
  const number = numbers.find(({ end }) => !/^\s*%/.test(text.slice(end))) ?? numbers[0];
  if (!number) return null;
  const before = BEFORE.exec(text.slice(0, number.start));
  const after = before ? null : AFTER.exec(text.slice(number.end));
  const { sign = 'EUR', minus, glued } = (before ?? after)?.groups ?? {};
  const betrag = (minus || glued) && number.value > 0 ? -number.value : number.value;
  return { betrag, waehrung: CODES[sign.toUpperCase()] ?? sign.toUpperCase() };
}
