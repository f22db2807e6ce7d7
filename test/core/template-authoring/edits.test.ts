import { expect, test } from 'vitest';
import { withEntry, withSetting } from '../../../src/core/template-authoring/edits';
import { withField } from '../../../src/core/template-authoring/marks';
import { fitsForms, shapeAt } from '../../../src/core/template-authoring/shape';
import type { WrittenDefinition } from '../../../src/core/templates/schema';
import { checkDefinition } from '../../../src/core/templates/validate';

const TEMPLATE: WrittenDefinition = {
  felder: [
    {
      name: 'posten',
      typ: 'tabelle',
      quelle: {
        art: 'tabelle',
        spalten: [{ name: 'preis', kopf: 'Preis', typ: 'geld' }],
        zeile_beginnt: { spalte: 'preis', regex: '\\d' },
      },
    },
    {
      name: 'summe',
      typ: 'geld',
      pflicht: true,
      pruefung: { min: 1 },
      quelle: { art: 'anker', anker: { text: 'Summe' } },
    },
    { name: 'erster', typ: 'geld', quelle: { art: 'ableitung', feld: 'posten', pfad: '0.preis' } },
  ],
  regeln: [{ art: 'summe', tabelle: 'posten', spalte: 'preis', gesamt: 'summe' }],
};

test.each([
  { what: 'a table', path: ['felder', 0, 'name'] },
  { what: 'a total', path: ['felder', 1, 'name'] },
  { what: 'a column', path: ['felder', 0, 'quelle', 'spalten', 0, 'name'] },
])('renaming $what renames its mentions', ({ path }) => {
  const renamed = withSetting(TEMPLATE, path, 'neu');
  expect(JSON.stringify(renamed)).toContain('"name":"neu"');
  expect(checkDefinition(renamed)).toMatchObject({ ok: true });
});

test('a default is not written, and an optional part goes with its last key', () => {
  const cleared = withSetting(
    withSetting(TEMPLATE, ['felder', 1, 'pflicht'], false),
    ['felder', 1, 'pruefung', 'min'],
    undefined,
  );
  expect(Object.keys(cleared.felder[1]!)).toEqual(['name', 'typ', 'quelle']);
});

test('type and source follow each other into and out of a table', () => {
  expect(withSetting(TEMPLATE, ['felder', 2, 'typ'], 'mrz').felder[2]?.quelle).toEqual({ art: 'mrz' });
  expect(withSetting(TEMPLATE, ['felder', 2, 'quelle', 'art'], 'tabelle').felder[2]?.typ).toBe('tabelle');
  expect(withSetting(TEMPLATE, ['felder', 0, 'quelle', 'art'], 'bereich').felder[0]?.typ).toBeUndefined();
});

test('every kind of source and rule, and every new entry, can be shown in a form', () => {
  const kinds = [
    ['felder', 1, 'quelle', 'art'],
    ['regeln', 0, 'art'],
  ].flatMap((path) => shapeAt(TEMPLATE, path)!.choices.map((kind) => withSetting(TEMPLATE, path, kind)));
  const lists = [
    ['regeln'],
    ['erkennung', 'soll'],
    ['felder', 1, 'werte'],
    ['felder', 1, 'weitere_quellen'],
    ['felder', 0, 'quelle', 'spalten'],
  ];
  expect(kinds).toHaveLength(11);
  expect(
    [...kinds, ...lists.map((list) => withEntry(TEMPLATE, list))].filter((each) => !fitsForms(each)),
  ).toEqual([]);
});

test.each([
  undefined,
  [],
  {},
  { felder: {} },
  { felder: [null] },
  { felder: [{ name: 'a' }] },
  { felder: [], erkennung: { muss: 'x' } },
])('the forms refuse %j', (json) => expect(fitsForms(json)).toBe(false));

test('a new field gets a free name, and never one that replaces a fact of the letter', () => {
  const named = (label: string) =>
    withField(TEMPLATE, { label, quelle: { art: 'fest', wert: 1 } }).felder.at(-1)?.name;
  expect(['Summe', 'Betreff', '2. Jährliche Prämie:', '§', ''].map(named)).toEqual([
    'summe_2',
    'betreff_2',
    'jaehrliche_praemie',
    'feld',
    'feld_4',
  ]);
});
