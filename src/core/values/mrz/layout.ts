export type MrzFormat = 'TD1' | 'TD2' | 'TD3';

/**
 * What may stand at each position of a line (ICAO 9303):
 * `I` the letter of a card, `P` that of a passport, `A` a letter, `9` a digit, `X` either, `S` the sex.
 * Lower case (`a`, `n`, `x`) also allows the filler.
 */
export type Mask = string;

/** Line, first position, and the position after the last. */
export type Range = readonly [line: number, start: number, end: number];

type Layout = {
  masks: readonly Mask[];
  names: Range;
  number: Range;
  nationality: Range;
  birth: Range;
  sex: Range;
  expiry: Range;
  optional: readonly Range[];
};

const CARD_AND_STATE = 'IaAaa';
const PASSPORT_AND_STATE = 'PaAaa';
const NUMBER = 'Xxxxxxxxx9';
const DATES = '9999999S9999999';

const TWO_LINES = {
  number: [1, 0, 9],
  nationality: [1, 10, 13],
  birth: [1, 13, 19],
  sex: [1, 20, 21],
  expiry: [1, 21, 27],
} as const;

export const LAYOUTS: Readonly<Record<MrzFormat, Layout>> = {
  TD1: {
    masks: [CARD_AND_STATE + NUMBER + 'x'.repeat(15), `${DATES}Aaa${'x'.repeat(11)}9`, 'A' + 'a'.repeat(29)],
    names: [2, 0, 30],
    number: [0, 5, 14],
    nationality: [1, 15, 18],
    birth: [1, 0, 6],
    sex: [1, 7, 8],
    expiry: [1, 8, 14],
    optional: [
      [0, 15, 30],
      [1, 18, 29],
    ],
  },
  TD2: {
    masks: [`${CARD_AND_STATE}A${'a'.repeat(30)}`, `${NUMBER}Aaa${DATES}${'x'.repeat(7)}9`],
    names: [0, 5, 36],
    ...TWO_LINES,
    optional: [[1, 28, 35]],
  },
  TD3: {
    masks: [`${PASSPORT_AND_STATE}A${'a'.repeat(38)}`, `${NUMBER}Aaa${DATES}${'x'.repeat(14)}n9`],
    names: [0, 5, 44],
    ...TWO_LINES,
    optional: [[1, 28, 42]],
  },
};

export function cut(lines: readonly string[], [line, start, end]: Range): string {
  return lines[line]?.slice(start, end) ?? '';
}
