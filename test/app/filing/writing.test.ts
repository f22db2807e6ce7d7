import { expect, test } from 'vitest';
import { writeFiling } from '../../../src/app/filing/writing';
import { sha256Of } from '../../../src/platform/hash';

const blob = new Blob(['der ganze Brief']);
const filing = { entries: [{ path: 'a.pdf', sha256: await sha256Of(blob), size: blob.size }] };

/** Holds at most the one file. Each fault spoils one write. */
function aFolder(content, faults) {
  const write = async (written) => {
    const fault = faults.shift();
    folder.content = fault ? fault.leaves : await written.text();
    if (fault?.throws) throw new DOMException('', fault.throws);
  };
  const folder = {
    content,
    read: async () => (folder.content === null ? null : new Blob([folder.content])),
    create: async (_, written) => (folder.content === null ? write(written).then(() => 'created') : 'exists'),
    complete: (_, written) => write(written),
  };
  return folder;
}

const full = { leaves: '', throws: 'QuotaExceededError' };

test.each([
  { when: 'the name is free', found: null },
  { when: 'a crash left an empty file', found: '', resuming: true },
  { when: 'a crash left half of it', found: 'der ga', resuming: true },
  { when: 'a crash left all of it', found: 'der ganze Brief', resuming: true, faults: [full, full] },
  { when: 'one write fails', found: null, faults: [full] },
  { when: 'one write is cut short without a word', found: null, faults: [{ leaves: 'der' }] },
])('the copy is whole when $when', async ({ found, resuming = false, faults = [] }) => {
  const folder = aFolder(found, faults);
  expect(await writeFiling(folder, filing, async () => blob, resuming)).toBeNull();
  expect(folder.content).toBe('der ganze Brief');
});

test.each([
  { when: 'it has just been created', found: '', resuming: false },
  { when: 'it came while we were down', found: 'ein anderer Brief', resuming: true },
])("someone else's file stays untouched when $when", async ({ found, resuming }) => {
  const folder = aFolder(found, []);
  expect((await writeFiling(folder, filing, async () => blob, resuming)).problem.code).toBe('kollision');
  expect(folder.content).toBe(found);
});

test('a second failed write is reported with the file and the cause', async () => {
  const { problem } = await writeFiling(aFolder(null, [full, full]), filing, async () => blob, false);
  expect(problem.text).toMatch(/a\.pdf.*Speicherplatz ist voll/);
});
