import fc from 'fast-check';
import { expect, test } from 'vitest';
import { aMatter, match } from './support';

const az = fc.constantFrom('1/26', '11/26', '45/26', '145/26', '45/2026', '45/26-2', '31/21AS', '2026-001');
const party = fc.constantFrom(
  'Bruno Meier',
  'Meier, Bruno',
  'Bruno Meyer',
  'Ilse Meier',
  'Koch',
  'Nuri Aksoy',
  'Muster AG',
  'Nordlicht Versicherung AG',
);
const foreign = fc.constantFrom('12 O 45/26', 'KH-26-448120-7', '642/26');
const matter = fc
  .tuple(az, party, party, fc.array(foreign, { maxLength: 1 }))
  .map(([number, client, opponent, numbers]) => aMatter(number, `${client} ./. ${opponent}`, ...numbers));
const matters = fc.uniqueArray(matter, { selector: (entry) => entry.az, maxLength: 6 });
const glue = fc.constantFrom('Ihr Zeichen:', 'Unser Zeichen:', 'Az.', 'Herr', './.', 'und', '\n', '\n');
const letter = fc
  .array(fc.oneof(az, party, foreign, glue), { maxLength: 10 })
  .map((words) => words.join(' '));

test('the order of matters never changes a result', () => {
  const twoOrders = matters.chain((list) =>
    fc.tuple(fc.constant(list), fc.shuffledSubarray(list, { minLength: list.length })),
  );
  fc.assert(
    fc.property(twoOrders, letter, ([list, shuffled], text) => {
      expect(match(shuffled, text)).toEqual(match(list, text));
    }),
  );
});

test('adding an unrelated matter never turns one unique match into another', () => {
  const unrelated = fc
    .tuple(fc.integer({ min: 700, max: 999 }), party)
    .map(([number, opponent]) =>
      aMatter(
        `${number}/19`,
        `Quirin Zylka ./. ${opponent === 'Nordlicht Versicherung AG' ? opponent : 'Wenke Oltmanns'}`,
      ),
    );
  fc.assert(
    fc.property(matters, unrelated, letter, (list, added, text) => {
      const before = match(list, text).az_fuer_routing;
      expect([before, null]).toContain(match([...list, added], text).az_fuer_routing);
    }),
  );
});

test('any text gives a consistent verdict, with each matter at most once', () => {
  fc.assert(
    fc.property(matters, letter, fc.string({ unit: 'binary' }), (list, text, noise) => {
      const result = match([...list, aMatter(`x${noise}`, noise, noise)], `${text} ${noise}`);
      const { kandidaten, nachrangig } = result;
      const listed = [...kandidaten, ...nachrangig].map((candidate) => candidate.az);
      expect(new Set(listed).size).toBe(listed.length);
      expect(result.eindeutig).toBe(kandidaten.length === 1 && kandidaten[0]?.kategorie === 'treffer');
      expect(
        [result.eindeutig, result.erfordert_rueckfrage, result.kein_treffer].filter(Boolean),
      ).toHaveLength(1);
    }),
  );
});
