const DIGITS: Readonly<Record<string, string>> = { O: '0', o: '0', l: '1', I: '1', S: '5', B: '8' };

/** Words made of digits, their look-alikes and separators alone, such as `1.2O4,5O` or `l OOO`. */
const NUMERAL = /(?<![\p{L}\d])[\dOolISB]+(?:(?:[.,'’/-]| (?=[\dO]{3}(?!\p{L})))[\dOolISB]+)*(?![\p{L}\d])/gu;

export function asDigits(text: string): string {
  return text.replace(/[OolISB]/g, (letter) => DIGITS[letter] ?? letter);
}

/** Mends the letters that OCR put into numbers. A word without any digit stays. The length is kept. */
export function mendNumbers(text: string): string {
  return text.replace(NUMERAL, (numeral) => (/\d/.test(numeral) ? asDigits(numeral) : numeral));
}

/** In a date, a day or month may be look-alikes alone (`l. Juli 2O26`). The length is kept. */
export function mendDates(text: string): string {
  return text.replace(NUMERAL, asDigits);
}
