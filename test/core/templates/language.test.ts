import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { jsonSchema } from '../../../src/core/templates/schema';
import { checkDefinition, describeFaults } from '../../../src/core/templates/validate';
import { anchor, labelled, runOn } from './support';

function faultsOf(written: unknown): string {
  const checked = checkDefinition(written);
  return checked.ok ? '' : describeFaults(checked.faults);
}

const field = (rest: object): object => ({ felder: [labelled('a', rest)] });
const from = (name: string, feld: string): object => ({ name, quelle: { art: 'ableitung', feld } });
const ruled = (rule: object): object => ({
  felder: [labelled('a', { typ: 'geld' }), labelled('b')],
  regeln: [rule],
});

test.each<[unknown, string]>([
  [[], 'Erwartet wird ein Objekt'],
  [{}, 'felder: Diese Angabe fehlt.'],
  [{ schema: 2, felder: [] }, 'schema: Erlaubt ist: 1.'],
  [
    field({ quelle: anchor('x', { richtng: 'unten' }) }),
    'felder[0].quelle.richtng: Unbekannter Schlüssel „richtng“. Meinten Sie „richtung“?',
  ],
  [field({ quelle: { art: 'zone' } }), 'felder[0].quelle.art: Erlaubt ist: anker, bereich'],
  [field({ quelle: { art: 'anker', anker: {} } }), 'genau eines von „text“ und „regex“'],
  [
    field({ quelle: { art: 'anker', anker: { regex: 'a', unscharf: 1 } } }),
    'anker.unscharf: „unscharf“ gilt nur',
  ],
  [field({ quelle: anchor('x', { seite: 0 }) }), 'quelle.seite: Gezählt wird ab 1'],
  [field({ name: 'Größe' }), 'felder[0].name: Erlaubt sind a–z'],
  [field({ muster: '(' }), 'felder[0].muster: „(“ ist kein gültiger regulärer Ausdruck'],
  [field({ typ: 'auswahl' }), 'felder[0].werte'],
  [field({ typ: 'mrz' }), 'gehören zusammen'],
  [field({ typ: 'datum', pruefung: { min: 5 } }), 'pruefung.min: Erwartet wird ein Datum'],
  [field({ typ: 'zahl', pruefung: { min: 5, max: 4 } }), 'Die untere Grenze liegt über der oberen.'],
  [
    field({ name: 'aktenzeichen_eigen', weitere_quellen: [{ art: 'fest', wert: '1/26' }] }),
    'weitere_quellen[0].art',
  ],
  [{ felder: [labelled('a'), labelled('a')] }, 'felder[1].name: Der Name „a“ ist schon vergeben.'],
  [{ felder: [from('a', 'b')] }, 'Es gibt kein Feld „b“.'],
  [
    { felder: [from('c', 'a'), from('a', 'b'), from('b', 'a')] },
    'felder[1].quelle.feld: Die Ableitung führt im Kreis',
  ],
  [ruled({ art: 'gleich', felder: ['a', 'z'] }), 'regeln[0].felder[1]: Es gibt kein Feld „z“.'],
  [ruled({ art: 'summe', gesamt: 'a' }), 'entweder „tabelle“ und „spalte“ oder „felder“'],
  [ruled({ art: 'summe', felder: ['b'], gesamt: 'a' }), '„b“ muss vom Typ zahl oder geld sein.'],
])('%j is refused', (written, fault) => {
  expect(faultsOf(written)).toContain(fault);
});

test.each(['(a+)+', '(?:(?:ab)+)+$', '(\\w*\\s?)*', '(a{1,3}){2,}', '(?=(x|y+)*)'])(
  '%s repeats a repetition',
  (muster) => {
    expect(faultsOf(field({ muster }))).toContain('Verschachtelte Wiederholungen');
  },
);

test.each(['(?:\\.\\d{3})*', '(\\d+)?', '(?: ?\\d{4})+', '(?:\\s+\\S+){0,3}', '[(a+)+]', '\\(a+\\)+'])(
  '%s is allowed',
  (muster) => {
    expect(faultsOf(field({ muster }))).toBe('');
  },
);

test('the published JSON Schema is that of the language (renew it with vitest -u)', async () => {
  await expect(`${JSON.stringify(jsonSchema(), null, 2)}\n`).toMatchFileSnapshot(
    '../../../docs/schema/vorlage.schema.json',
  );
});

const manual = readFileSync(new URL('../../../docs/templates.md', import.meta.url), 'utf8');
const EXAMPLE = /```text\n([^`]+)```[^`]*```json\n([^`]+)```[^`]*```json\n([^`]+)```/g;
const examples = [...manual.matchAll(EXAMPLE)];

test('the examples of the manual give the data that it prints', () => {
  expect(examples).toHaveLength(3);
  for (const [, text, template, data] of examples) {
    const { status, daten } = runOn(text!, JSON.parse(template!));
    expect({ status, daten }).toEqual({ status: 'ok', daten: JSON.parse(data!) });
  }
});
