import fc from 'fast-check';
import { expect, test } from 'vitest';
import { passesLuhn, passesMod11 } from '../../../src/core/values/check-digits';
import { findIban } from '../../../src/core/values/iban';

const digits = (length: number): fc.Arbitrary<string> =>
  fc.string({ unit: fc.constantFrom(...'0123456789'), minLength: length, maxLength: length });

test.each([
  { passes: passesLuhn, known: '7992 7398 713' },
  { passes: passesMod11, known: 'DE136695976' },
])('$passes.name accepts $known, and exactly one check digit for any number', ({ passes, known }) => {
  expect([passes(known), passes('keine')]).toEqual([true, false]);
  fc.assert(
    fc.property(
      digits(10),
      (number) => [...'0123456789'].filter((check) => passes(number + check)).length === 1,
    ),
  );
});

test.each([
  ['IBAN de89 3704 0044 0532 0130 00 BIC COBADEFF', 'DE89370400440532013000', true],
  ['GB82 WEST 1234 5698 7654 32, Danke', 'GB82WEST12345698765432', true],
  ['DE89 3704 0044\n0532 0130 00', 'DE89370400440532013000', true],
  ['DE89 3704 0044 0532 0130 0 BIC', 'DE8937040044053201300', false],
  ['DE89 3704 0044 0532 0130 001', 'DE893704004405320130001', false],
])('"%s" holds %s', (text, value, valid) => {
  expect(findIban(text, false)).toMatchObject({ value, valid });
});

test('letters that belong in an IBAN are not mended', () => {
  expect(findIban('GB82 WEST l234 S698 7654 32', true)).toEqual({
    value: 'GB82WEST12345698765432',
    valid: true,
    mended: true,
  });
});

test('any German IBAN passes, and fails once a digit is changed', () => {
  fc.assert(
    fc.property(
      digits(18),
      fc.integer({ min: 2, max: 21 }),
      fc.integer({ min: 1, max: 9 }),
      (account, at, by) => {
        const iban = `DE${String(98n - (BigInt(`${account}131400`) % 97n)).padStart(2, '0')}${account}`;
        expect(findIban(iban.replace(/.{4}/g, '$& '), false)).toMatchObject({ value: iban, valid: true });
        expect(
          findIban(iban.slice(0, at) + ((Number(iban[at]) + by) % 10) + iban.slice(at + 1), false)?.valid,
        ).toBe(false);
      },
    ),
  );
});
