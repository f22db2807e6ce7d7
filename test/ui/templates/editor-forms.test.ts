import { expect, test } from 'vitest';
import { shapeAt } from '../../../src/core/template-authoring/shape';
import { jsonSchema } from '../../../src/core/templates/schema';
import { shown, typed } from '../../../src/ui/templates/editor/forms/typing';
import { keyLabel } from '../../../src/ui/templates/editor/forms/wording';

/** `erkennung` has a panel of its own, and `schema` has one value only. */
const UNLABELLED = ['schema', 'erkennung'];

test('every key of the language has a German label', () => {
  const keys = new Set<string>();
  JSON.stringify(jsonSchema(), (key, value) => {
    if (key === 'properties') for (const own of Object.keys(value)) keys.add(own);
    return value;
  });
  expect([...keys].filter((key) => keyLabel([key]) === key && !UNLABELLED.includes(key))).toEqual([]);
});

test.each([
  { path: ['erkennung', 'schwelle'], text: '72,5', value: 0.725 },
  { path: ['felder', 0, 'pruefung', 'min'], text: '01.07.2026', value: '2026-07-01' },
  { path: ['felder', 0, 'pruefung', 'max'], text: '1200,5', value: 1200.5 },
  { path: ['erkennung', 'muss', 0, 'seite'], text: '-1', value: -1 },
  { path: ['erkennung', 'muss', 0, 'text'], text: '2026-07-01', value: '2026-07-01' },
  { path: ['erkennung', 'muss', 0, 'gewicht'], text: 'viel', value: 'viel' },
])('"$text" in $path is $value, and is shown as typed', ({ path, text, value }) => {
  const shape = shapeAt({}, path)!;
  expect(typed(text, shape, path)).toBe(value);
  expect(shown(value, shape)).toBe(text);
});
