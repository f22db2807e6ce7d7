import { expect, test } from 'vitest';
import type { Run } from '../../../src/core/templates/run';
import { eur, labelled, runOn } from './support';

const IBAN = 'DE11123456780047118150';
const read = (text: string, field: object, confidence = 1): Run =>
  runOn(`wert ${text}`, { felder: [labelled('wert', field)] }, confidence);

test.each<[string, string, unknown]>([
  ['ja_nein', 'Nein, nie', false],
  ['ja_nein', '[x]', true],
  ['ja_nein', '☐ Ja', false],
  ['ja_nein', '☐ nein ☒ ja', true],
  ['ja_nein', 'ja ☐ nein ☒', false],
  ['ja_nein', 'Januar', null],
  ['datum', 'ab 1. Jänner 2027 bis 2028', '2027-01-01'],
  ['datum', '30.02.2026', null],
  ['geld', 'ab 01.07.2026 monatlich 12,– €', eur(12)],
  ['iban', 'liegt nicht vor', null],
])('%s reads "%s"', (typ, text, value) => {
  const status = value === null ? { status: 'ungueltig', sicherheit: 0.3 } : { status: 'ok', sicherheit: 1 };
  expect(read(text, { typ })).toMatchObject({
    daten: { wert: value },
    felder: { wert: { ...status, roh: text } },
  });
});

test('auswahl takes the longest text that occurs, in any case', () => {
  const werte = [
    { wert: 'J', texte: ['jährlich'] },
    { wert: 'V', texte: ['vierteljährlich'] },
  ];
  expect(read('VIERTELJÄHRLICH', { typ: 'auswahl', werte }).daten.wert).toBe('V');
});

test.each<[string, string, unknown]>([
  ['zahl', 'l.2O5', 1205],
  ['geld', '1O8,SO EUR', eur(108.5)],
  ['geld', '1O8,O5EUR', eur(108.05)],
  ['geld', '10B,‚40 EUR', eur(108.4)],
  ['geld', '108, 40 €', eur(108.4)],
  ['datum', 'lO.lO.2O26', '2026-10-10'],
  ['datum', 'l. Oktober 2O26', '2026-10-01'],
  ['iban', 'DEl1 1234 S678 OO47 11B1 5O', IBAN],
])('%s mends "%s" in OCR text only, and logs it', (typ, text, value) => {
  const scanned = read(text, { typ }, 0.9);
  expect(scanned.daten.wert).toEqual(value);
  expect(scanned.protokoll.join()).toContain('OCR-Verwechslung');
  expect(read(text, { typ }).daten.wert).not.toEqual(value);
});

test('words are not mended into numbers', () => {
  expect(read('SO ist S. 5', { typ: 'zahl' }, 0.9).daten.wert).toBe(5);
});

test.each<[string, object, string, number]>([
  ['abc', { pruefung: { min_laenge: 3, max_laenge: 3 } }, 'ok', 0.8],
  ['abc', { pruefung: { min_laenge: 4, regex: 'x' } }, 'ungueltig', 0.4],
  ['abc', { pruefung: { regex: 'a|ab' } }, 'ungueltig', 0.4],
  ['abc', { min_konfidenz: 0.8 }, 'ok', 0.8],
  ['abc', { min_konfidenz: 0.81 }, 'unsicher', 0.8],
  ['10,01 €', { typ: 'geld', pruefung: { max: 10 } }, 'ungueltig', 0.4],
  ['1.1.2020', { typ: 'datum', pruefung: { min: '2020-01-01' } }, 'ok', 0.8],
  ['7992 7398 713', { pruefung: { pruefziffer: 'luhn' } }, 'ok', 0.98],
  ['DE990417280', { pruefung: { pruefziffer: 'mod11' } }, 'ok', 0.98],
  ['DE990417281', { pruefung: { pruefziffer: 'mod11' } }, 'ungueltig', 0.4],
  [IBAN, { typ: 'iban' }, 'ok', 0.98],
  [`${IBAN}1`, { typ: 'iban' }, 'ungueltig', 0.4],
])('"%s" read at 0.8 with %j is %s at %d, and stays', (text, field, status, sicherheit) => {
  const run = read(text, field, 0.8);
  expect(run.felder.wert).toMatchObject({ status, sicherheit });
  expect(run.daten.wert).not.toBeNull();
});
