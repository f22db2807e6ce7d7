import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runBest, tryTemplate } from '../../../src/core/templates/engine';
import { runSchema, type Run } from '../../../src/core/templates/run';
import { checkDefinition } from '../../../src/core/templates/validate';
import { aDocument } from './support';

const WORDS = [
  'Nr.',
  'Nr.:7',
  ':',
  'Preis',
  'Tag',
  '1.234,5',
  '3-',
  '€',
  '1.7.2026',
  'l.O',
  'ja',
  '☐',
  'İß😀',
  '(',
  'DE11',
  '9'.repeat(400),
];
const ZONE = 'I<UTOBEISPIEL<<ANNA<<<<<<<<<<<<<<<<<\nD231458907UTO7408122F1204159<<<<<<<6';

const some = <Keys extends object>(
  keys: { [Key in keyof Keys]: fc.Arbitrary<Keys[Key]> },
  ...requiredKeys: (keyof Keys)[]
) => fc.record(keys, { requiredKeys });
const word = fc.constantFrom(...WORDS.slice(0, -1));
const regex = fc.constantFrom(
  '^',
  '(x)?',
  '\\d*',
  '(\\s*)',
  '(?<=(.))$',
  '[^]+',
  'Preis|(Tag)',
  '(?=(\\S+))',
);
const share = fc.integer({ min: 1, max: 100 }).map((percent) => percent / 100);
const seite = fc.constantFrom(1, 2, -1, -9);
const name = fc.constantFrom('a', 'b', 'constructor');
const typ = fc.constantFrom('text', 'zahl', 'geld', 'datum', 'iban', 'auswahl', 'ja_nein');
const werte = fc.array(fc.record({ wert: word, texte: fc.array(word, { minLength: 1, maxLength: 2 }) }), {
  minLength: 1,
  maxLength: 2,
});
const pruefung = some({ min_laenge: fc.nat(5), regex, pruefziffer: fc.constantFrom('luhn', 'mod11') });
const area = { x: share, y: share, b: share, h: share };
const match = fc.oneof(
  some({ text: word, unscharf: fc.nat(3), seite, bereich: fc.record(area), gewicht: fc.nat(2) }, 'text'),
  fc.record({ regex }),
);
const matches = fc.array(match, { maxLength: 2 });
const art = fc.constant;
const richtung = fc.constantFrom('rechts', 'links', 'oben', 'unten');

const source = fc.oneof(
  some(
    { art: art('anker'), anker: match, richtung, abstand: share, vorkommen: seite, muster: regex },
    'art',
    'anker',
  ),
  fc.record({ art: art('bereich'), seite, ...area }),
  some({ art: art('regex'), regex, vorkommen: seite }, 'art', 'regex'),
  some(
    { art: art('ableitung'), feld: name, pfad: fc.constantFrom('0', '0.a', 'betrag', '__proto__') },
    'art',
    'feld',
  ),
  fc.record({ art: art('fest'), wert: fc.oneof(word, fc.double({ noNaN: true }), fc.boolean()) }),
);
const column = some(
  { name, kopf: word, typ, werte, von: share, muster: regex, pflicht: fc.boolean() },
  'name',
  'kopf',
  'werte',
);
const spalten = fc.uniqueArray(column, { minLength: 1, maxLength: 2, selector: (each) => each.name });
const field = fc.oneof(
  {
    weight: 4,
    arbitrary: some(
      { name, typ, werte, pruefung, quelle: source, weitere_quellen: fc.array(source, { maxLength: 1 }) },
      'name',
      'quelle',
      'werte',
    ),
  },
  fc.record({
    name,
    typ: art('tabelle'),
    quelle: fc.record({ art: art('tabelle'), spalten, ende: matches }),
  }),
  fc.record({ name, typ: art('mrz'), quelle: art({ art: 'mrz' }) }),
);
const rule = fc.oneof(
  fc.record({ art: fc.constantFrom('reihenfolge', 'gleich', 'eines_von'), felder: fc.tuple(name, name) }),
  fc.record({ art: art('summe'), felder: fc.tuple(name), gesamt: name }),
  fc.record({ art: art('summe'), tabelle: name, spalte: name, gesamt: name }),
);
const definition = fc
  .record({
    erkennung: some({ muss: matches, soll: matches, absender: matches }),
    felder: fc.uniqueArray(field, { selector: (each) => each.name }),
    regeln: fc.array(rule, { maxLength: 1 }),
  })
  .map(checkDefinition)
  .filter((checked) => checked.ok)
  .map((checked) => checked.definition);

const text = fc
  .array(
    fc.tuple(
      fc.constantFrom(...WORDS, `\n${ZONE}\n`),
      fc.constantFrom(' ', ' ', '        ', '\n', '\n', '\f'),
    ),
    { size: 'medium', maxLength: 40 },
  )
  .map((parts) => parts.flat().join(''));

function expectSound(run: Run): void {
  expect(runSchema.parse(JSON.parse(JSON.stringify(run)))).toEqual(run);
  expect(run.gruende.length === 0).toBe(run.status === 'ok');
  for (const [field, { status }] of Object.entries(run.felder)) {
    if (status === 'ok') expect(run.daten[field]).not.toBeNull();
  }
}

test('any template that validates gives a sound run on any text, and the same one twice', () => {
  fc.assert(
    fc.property(definition, text, fc.constantFrom(1, 0.7), (checked, content, confidence) => {
      const template = { name: 'probe', version: 1, changed: 0, definition: checked };
      const document = aDocument(content, confidence);
      const { run } = tryTemplate(template, document);
      expectSound(run);
      expectSound(runBest([template], document));
      expect(tryTemplate(template, document).run).toEqual(run);
    }),
  );
});

test('any JSON is accepted or refused with a reason', () => {
  fc.assert(
    fc.property(fc.jsonValue(), (json) => {
      const checked = checkDefinition({ felder: [{ name: 'a', quelle: json }] });
      expect(checked.ok || checked.faults.length > 0).toBe(true);
    }),
  );
});
