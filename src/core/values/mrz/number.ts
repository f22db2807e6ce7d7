import { cut, LAYOUTS, type MrzFormat } from './layout';

/** Letters that count the same as the digit they resemble, so no check digit tells them apart. */
const BLIND_SPOTS: Readonly<Record<string, string>> = { G: '6', L: '1', S: '8' };

/** The number with digits for such letters, if that is how the page prints it a second time. */
export function numberAsPrinted(number: string, pageText: string): string {
  const digitOr = (letter: string): string => `[${letter}${BLIND_SPOTS[letter]}]`;
  const pattern = new RegExp(number.replace(/(?!^)[GLS]/g, digitOr));
  return pattern.exec(pageText)?.[0] ?? number;
}

/**
 * The number has one check digit to guard it, which a guess passes one time in ten. So unless the page prints
 * it too, it must have been read in one piece: nothing dropped from it or before it, and no filler put in.
 */
export function numberWasGuessed(
  scanned: readonly string[],
  fitted: readonly string[],
  format: MrzFormat,
  pageText: string,
): boolean {
  const range = LAYOUTS[format].number;
  const [line, start] = range;
  const number = cut(fitted, range).replace(/<+$/, '');
  if (number.includes('<')) return true;
  const at = scanned[line]?.indexOf(number) ?? -1;
  return !(start === 0 ? at === 0 : at > 0 && at <= start + 1) && !pageText.includes(number);
}
