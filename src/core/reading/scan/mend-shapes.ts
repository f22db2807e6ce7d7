import { widthOf } from '../geometry';
import { median } from '../statistics';
import { zerosInNumbers } from './mend-spelling';
import { signsIn, type Reading } from './recognise';
import { isBar, isSectionSign, isSlash, roundnessOf, stopOrComma } from './shapes';
import { CAP, type Sign, type Strip } from './strip';

/** Holds each word against the signs printed in its place, and corrects what their shapes refute. */
export function mendByShapes(readings: readonly Reading[], strip: Strip): Reading[] {
  const blank = blankWidth(readings);
  return readings.flatMap((reading) => {
    const signs = signsIn(strip, reading);
    const text = withSlashes(withoutEchoes(reading.text, signs.length), signs, strip);
    if ([...text].length !== signs.length)
      return [{ ...reading, text: zerosInNumbers(withLastMark(text, signs, strip)) }];
    return splitAtBlanks({ ...reading, text }, signs, blank).map((word) => ({
      ...word,
      text: signBySign(word.text, signsIn(strip, word), strip),
    }));
  });
}

/** The engine sees quotes in the blur at a word's edge. */
const EDGE_ECHO = /^[‚‘’'`|_]+(?=.)|(?<=.)[‚‘’'`|_]$/u;
/** Torn between two look-alikes, it writes both. */
const DIGIT_ECHO = /(0)[OoQ]|[OoQ](0)|(1)[Llı]|[lı](1)/;

function withoutEchoes(text: string, printed: number): string {
  let mended = text;
  for (const [echo, single] of [
    [EDGE_ECHO, ''],
    [DIGIT_ECHO, '$1$2$3$4'],
  ] as const) {
    while ([...mended].length > printed && echo.test(mended)) mended = mended.replace(echo, single);
  }
  return mended;
}

/** Puts back the slashes that the engine skipped in a reference. */
function withSlashes(text: string, signs: readonly Sign[], strip: Strip): string {
  if (!/\d/.test(text) || [...text].length >= signs.length) return text;
  const others = [...text.replaceAll('/', '')];
  const slashes = signs.map((sign) => isSlash(strip, sign));
  if (slashes.filter((slash) => !slash).length !== others.length) return text;
  return slashes.map((slash) => (slash ? '/' : others.shift())).join('');
}

function withLastMark(text: string, signs: readonly Sign[], strip: Strip): string {
  const last = signs.at(-1);
  return text.replace(/[.,]$/, (mark) => (last && stopOrComma(strip, last)) ?? mark);
}

/** The German model has no § and writes one of these. */
const SECTION_LOOK_ALIKE = /^\(?[8S&5369s]{1,2}(?=$|\d)/;
const ROUND = 0.8;

function signBySign(text: string, signs: readonly Sign[], strip: Strip): string {
  if (
    /^[1Il|]{1,3}\.?$/.test(text) &&
    signs.slice(0, text.replace('.', '').length).every(isBar) &&
    text !== '|' &&
    text !== '1'
  ) {
    return text.replace(/[1l|]/g, 'I');
  }
  const section = SECTION_LOOK_ALIKE.exec(text)?.[0].length ?? 0;
  const asNumber = [...zerosInNumbers(text)];
  const mended = [...text].map((character, index) => {
    const sign = signs[index];
    if (!sign) return character;
    if (index < section && character !== '(' && isSectionSign(strip, sign)) return '§';
    if (/[.,]/.test(character)) return stopOrComma(strip, sign) ?? character;
    if (/[17Il]/.test(character) && /\d\d/.test(text) && isSlash(strip, sign)) return '/';
    if (text === '0' && isRoundAmongDigits(sign, strip)) return 'O';
    return roundnessOf(sign) > ROUND && !/\d\d/.test(text) ? character : (asNumber[index] ?? character);
  });
  return mended.join('');
}

/** The register letter in "12 O 345/26". In wide or blotted type a zero is round too, but so are its neighbours. */
function isRoundAmongDigits(sign: Sign, { signs }: Strip): boolean {
  const index = signs.indexOf(sign);
  const around = signs.slice(Math.max(0, index - 2), index + 4).filter((other) => other !== sign);
  return roundnessOf(sign) > ROUND && around.length > 0 && widthOf(sign) > 1.2 * median(around.map(widthOf));
}

function blankWidth(readings: readonly Reading[]): number {
  const gaps = readings.slice(1).map((reading, index) => reading.left - (readings[index]?.right ?? 0));
  return Math.max(0.33 * CAP, 0.85 * median(gaps));
}

/** The engine likes to run a word and a number together. */
function splitAtBlanks(reading: Reading, signs: readonly Sign[], blank: number): Reading[] {
  const characters = [...reading.text];
  const gaps = signs.map((sign, index) => sign.left - (signs[index - 1]?.right ?? -Infinity));
  const narrowest = signs.length > 2 ? Math.min(...gaps) : 0;
  const at = characters.findIndex((character, index) => {
    const pair = `${characters[index - 1] ?? ''}${character}`;
    // A 1 is as wide as any digit, but mostly air.
    const air = [index - 1, index].filter(
      (i) => characters[i] === '1' && signs[i] && !isBar(signs[i]),
    ).length;
    const needed = Math.max(blank, narrowest + 0.25 * CAP) + 0.15 * CAP * air;
    const mayPart = /^(\p{L}\d|\d\p{L}|\p{Ll}\p{Lu}|1\d)$/u.test(pair);
    return mayPart && (gaps[index] ?? 0) >= needed && (!/^\d\d$/.test(pair) || air === 0);
  });
  const [before, after] = [signs[at - 1], signs[at]];
  if (!before || !after) return [reading];
  const rest = { ...reading, text: characters.slice(at).join(''), left: after.left };
  return [
    { ...reading, text: characters.slice(0, at).join(''), right: before.right },
    ...splitAtBlanks(rest, signs.slice(at), blank),
  ];
}
