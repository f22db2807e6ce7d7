import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findMoney } from '../../../src/core/values/money';
import { findNumbers, germanNumber } from '../../../src/core/values/number';

test.each<[string, number[]]>([
  ['1.234,5', [1234.5]],
  ['1 234,5', [1234.5]],
  ['1,234.5', [1234.5]],
  ['1,234,567', [1234567]],
  ["1'234.50", [1234.5]],
  ['1.234', [1234]],
  ['1,234', [1.234]],
  ['1.2345', [1.2345]],
  ['0.125', [0.125]],
  ['-3', [-3]],
  ['− 3', [-3]],
  ['3-', [-3]],
  ['12,-', [12]],
  ['19 %', [19]],
  ['A-3 bis 4-5', [3, 4, 5]],
  ['3  100,00', [3, 100]],
  ['2026 100', [2026, 100]],
  ['am 01.07.2026 waren es 7.', [7]],
])('"%s" holds %j', (text, numbers) => {
  expect(findNumbers(text).map(({ value }) => value)).toEqual(numbers);
});

test.each<[string, number, string]>([
  ['12,– €', 12, 'EUR'],
  ['12.-- CHF', 12, 'CHF'],
  ['Euro 85', 85, 'EUR'],
  ['-$1,975.25', -1975.25, 'USD'],
  ['EUR-45,10', -45.1, 'EUR'],
  ['45,10- GBP', -45.1, 'GBP'],
  ['64.75£', 64.75, 'GBP'],
  ['19 % 209,02 usd', 209.02, 'USD'],
  ['5 Europaletten', 5, 'EUR'],
])('"%s" is %d %s', (text, betrag, waehrung) => {
  expect(findMoney(text)).toEqual({ betrag, waehrung });
});

test('any amount is read back from each way of printing it', () => {
  const cents = fc.integer({ min: -1e11, max: 1e11 });
  const locale = fc.constantFrom('de-DE', 'de-CH', 'de-AT', 'en-GB', 'fr-FR');
  fc.assert(
    fc.property(cents, locale, fc.constantFrom('EUR', 'CHF'), (amount, where, currency) => {
      const printed = (amount / 100).toLocaleString(where, { style: 'currency', currency });
      expect(findMoney(`Betrag: ${printed} fällig`)).toEqual({ betrag: amount / 100, waehrung: currency });
    }),
  );
});

test('a number survives its German spelling', () => {
  fc.assert(
    fc.property(fc.integer(), (thousandths) => {
      expect(findNumbers(germanNumber(thousandths / 1000))[0]?.value).toBe(thousandths / 1000);
    }),
  );
});

test('in any text, numbers are finite and in order', () => {
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(..."0123456789.,' -€a"), size: 'medium' }), (text) => {
      const numbers = findNumbers(text);
      expect(
        numbers.every(
          ({ value, end }, index) => Number.isFinite(value) && end > (numbers[index - 1]?.end ?? 0),
        ),
      ).toBe(true);
    }),
  );
});
