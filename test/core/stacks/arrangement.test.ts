import fc from 'fast-check';
import { expect, test } from 'vitest';
import { partsOf, rearrange, type Arrangement, type Operation } from '../../../src/core/stacks/arrangement';

function stackOf(pages: number, ...operations: Operation[]): Arrangement<number> {
  const sheets: Arrangement<number> = Array.from({ length: pages }, (_, page) => ({
    page,
    starts: false,
    aside: false,
    turn: 0,
  }));
  return operations.reduce(rearrange, sheets);
}

const split = (at: number): Operation => ({ kind: 'split', at });
const aside = (at: number): Operation => ({ kind: 'set-aside', at });

test.each<[string, Operation[], number[][]]>([
  [
    'a split starts a letter',
    [split(2)],
    [
      [0, 1],
      [2, 3],
    ],
  ],
  ['a join undoes it', [split(2), { kind: 'join', at: 2 }], [[0, 1, 2, 3]]],
  ['a cut outlives its page', [split(1), aside(1)], [[0], [2, 3]]],
  ['and can still be joined', [split(1), aside(1), { kind: 'join', at: 2 }], [[0, 2, 3]]],
  ['a page comes back to its place', [aside(1), { kind: 'take-back', at: 1 }], [[0, 1, 2, 3]]],
  ['the last page left stays', [0, 1, 2, 3].map(aside), [[3]]],
  [
    'a moved page leaves the cuts alone',
    [split(2), { kind: 'move', at: 3, by: -1 }],
    [
      [0, 1],
      [3, 2],
    ],
  ],
  ['keeping whole removes every cut', [split(1), split(3), { kind: 'keep-whole' }], [[0, 1, 2, 3]]],
])('%s', (_, operations, letters) => {
  expect(partsOf(stackOf(4, ...operations)).map(({ pages }) => pages)).toEqual(letters);
});

test('turns add up', () => {
  const left: Operation = { kind: 'rotate', at: 0, by: -1 };
  expect(stackOf(1, left, left, left)[0].turn).toBe(90);
});

test('after any operations, each page is in exactly one letter or set aside, and no letter is empty', () => {
  const at = fc.integer({ min: -1, max: 9 });
  const operation: fc.Arbitrary<Operation> = fc.oneof(
    {
      weight: 8,
      arbitrary: fc.record({ kind: fc.constantFrom('split', 'join', 'set-aside', 'take-back'), at }),
    },
    {
      weight: 4,
      arbitrary: fc.record({ kind: fc.constantFrom('rotate', 'move'), at, by: fc.constantFrom(1, -1) }),
    },
    fc.constant({ kind: 'keep-whole' }),
  );
  fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 9 }),
      fc.array(operation, { size: 'medium' }),
      (count, operations) => {
        const parts = partsOf(stackOf(count, ...operations));
        expect(parts.flatMap(({ pages, aside }) => [...pages, ...aside]).sort()).toEqual([
          ...Array(count).keys(),
        ]);
        expect(parts.filter(({ pages }) => pages.length === 0)).toEqual([]);
      },
    ),
  );
});
