import { afterEach, expect, test, vi } from 'vitest';
import { contentsOf, openStores } from '../../support/stores';
import { createRetention } from '../../../src/app/retention';
import { aLetter } from '../../support/letters';

const BY = { initials: 'ab', reason: '' };

/** A filed stack of two letters, each with a word of its own in every place that quotes it. */
async function aStack(second = {}) {
  const stores = await openStores();
  const { db, letters, settings } = stores;
  const model = { antwort: 'erstes' };
  await db.files.add({
    sha256: 'abc',
    status: 'SUCCESS',
    attempts: [{ at: '', status: 'SUCCESS', problem: null, model }],
  });
  await db.blobs.add({ sha256: 'abc', blob: new Blob(['%PDF']) });
  const ids = [];
  for (const [index, text] of ['erstes', 'zweites'].entries()) {
    await db.pages.add({ file: 'abc', index, page: { words: [{ text }] } });
    const start = aLetter({
      state: 'abgelegt',
      pages: [{ file: 'abc', index }],
      drafts: [{ text }],
      hints: [{ schluesselwort: 'Frist', quelle_zitat: text }],
      deadlineMarks: [{ verdict: 'notiert' }],
      ...(index === 1 && second),
    });
    const { id } = await letters.add(start, { kind: 'eingang', text: 'Eingegangen.' });
    await db.results.add({ id: await db.runs.add({ letter: id }), run: { text } });
    ids.push(id);
  }
  await settings.change('aufbewahrung_tage', 30);
  const retention = createRetention({ ...stores, judging: { knowledgeChanged: async () => {} } });
  const holding = async (word) =>
    Object.entries(await contentsOf(db))
      .flatMap(([name, rows]) => (JSON.stringify(rows).includes(word) ? name : []))
      .sort();
  return { ...stores, ids, retention, holding };
}

function onDay(day: string) {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(`${day}T12:00:00`) });
}
afterEach(() => vi.useRealTimers());

test('a letter is kept for all of its days, and purged on the next', async () => {
  const { retention, holding, db } = await aStack();
  onDay('2026-08-02');
  expect(await retention.purge()).toBe(0);
  onDay('2026-08-03');
  expect(await retention.purge()).toBe(2);
  expect(await retention.purge()).toBe(0);
  expect([await holding('erstes'), await holding('zweites'), await holding('%PDF')]).toEqual([[], [], []]);
  expect(await db.register.get(1)).toMatchObject({ sender: 'Muster AG', standing: 'abgelegt', purged: true });
});

test.each([
  ['has an open hint', { deadlineMarks: [] }],
  ['is still open', { state: 'offen' }],
  ['is only exported', { state: 'exportiert' }],
])('a file stays for the letter in it that %s', async (_, second) => {
  const { retention, holding } = await aStack(second);
  onDay('2030-01-01');
  expect(await retention.purge()).toBe(1);
  expect(await holding('erstes')).toEqual([]);
  expect(await holding('zweites')).toEqual(['letters', 'pages', 'results', 'searchTexts']);
  expect(await holding('%PDF')).toEqual(['blobs']);
});

test('erasing takes examples and joined letters too, and the file goes with its last letter', async () => {
  const { retention, holding, db, letters, ids } = await aStack();
  await db.examples.add({ id: 'e', letter: ids[0], files: ['abc'], name: 'erstes' });
  await db.exampleFiles.add({ sha256: 'abc', blob: new Blob(['erstes']) });
  const joined = aLetter({ state: 'aufgegangen', pages: [], facts: { betreff: 'erstes' } });
  await letters.add(joined, { kind: 'seiten', text: 'Aufgegangen in Nr. 1.' });

  await retention.erase(ids[0], BY);
  expect([await holding('erstes'), await holding('%PDF')]).toEqual([[], ['blobs']]);
  await retention.erase(ids[1], BY);
  expect([await holding('abc"'), await holding('Muster'), await holding('Aufgegangen in')]).toEqual([
    [],
    [],
    ['events'],
  ]);
  expect((await db.register.toArray()).map(({ standing }) => standing)).toEqual([
    'geloescht',
    'geloescht',
    'aufgegangen',
  ]);
});

test.each([
  ['frist_offen', { deadlineMarks: [] }, 'abgelegt'],
  ['liest', { state: 'liest' }, 'entfernt'],
  ['ablage_offen', {}, 'begonnen'],
  ['kopie_verirrt', {}, 'verirrt'],
])('erasing is refused as %s, and changes nothing', async (code, second, state) => {
  const { retention, db, ids } = await aStack(second);
  await db.filings.add({ id: 'f', letter: ids[1], state, report: 'r', entries: [] });
  const before = await contentsOf(db);
  expect(await retention.erase(ids[1], BY)).toMatchObject({ problem: { code } });
  expect(await contentsOf(db)).toEqual(before);
});
