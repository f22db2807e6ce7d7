import type { Problem } from '../../core/outcome';
import { skipStatusOf } from '../../core/post/ledger';
import { CANCELLED } from '../../core/post/letter';
import type { LetterFile, SkipStatus, StoredFile } from '../../core/post/records';
import { groupWithSidecars, siblingKey } from '../../core/post/sidecars';
import { atomically } from '../../platform/database/database';
import { errorName, technicalProblem } from '../../platform/failure';
import type { Incoming } from '../../platform/folders/drop';
import type { Context } from '../context';
import type { Examined } from '../store/file-store';
import type { Queue } from './queue';

/** What became of one file that was handed in. */
export type Receipt = { name: string } & (
  | { outcome: 'neu'; sha256: string; letter: string }
  /** The same bytes came earlier: `offen` if that letter is still in the Eingang. */
  | { outcome: 'offen' | SkipStatus; sha256: string; letter: string | null }
  /** Nothing was stored. */
  | { outcome: 'fehler'; problem: Problem }
);

type Arrival = Examined & { name: string; kind: StoredFile['kind']; receipt: (receipt: Receipt) => void };

/** Stores each file, starts its letter and queues it. The receipts are in the order of the files. */
export async function receive(
  context: Context,
  queue: Queue,
  incoming: readonly Incoming[],
  options: { asOneLetter?: boolean } = {},
): Promise<Receipt[]> {
  const receipts = new Map<Incoming, Receipt>();
  queue.announce(incoming.length);
  // A few files at a time: a thousand scans at once would not fit in memory.
  for (const related of options.asOneLetter ? [incoming] : Map.groupBy(incoming, siblingKey).values()) {
    try {
      const arrivals: Arrival[] = [];
      for (const item of related) {
        const examined = await context.files.examine(item.name, await item.load(), null);
        const { name, kind } = examined.file;
        arrivals.push({ ...examined, name, kind, receipt: (receipt) => receipts.set(item, receipt) });
      }
      for (const group of options.asOneLetter ? [arrivals] : groupWithSidecars(arrivals)) {
        await admit(context, queue, group);
      }
    } catch (error) {
      context.log.write('ERROR', `Annahme fehlgeschlagen: ${errorName(error)}`, String(error));
      for (const item of related.filter((other) => !receipts.has(other))) {
        const problem = technicalProblem(`„${item.name}“ wurde nicht aufgenommen.`, error);
        receipts.set(item, { name: item.name, outcome: 'fehler', problem });
      }
    }
    queue.announce(-related.length);
  }
  return incoming.flatMap((item) => receipts.get(item) ?? []);
}

async function admit(context: Context, queue: Queue, group: readonly Arrival[]): Promise<void> {
  const { db, files, letters, log } = context;
  const { known, fresh, letter } = await atomically(db, async () => {
    const records = await db.files.bulkGet(group.map(({ file }) => file.sha256));
    const fresh = group.filter((_, index) => !records[index]);
    for (const arrival of fresh) await files.keep(arrival);
    const note = {
      kind: 'eingang',
      text: `Eingegangen als ${fresh.map(({ name }) => `„${name}“`).join(' und ')}.`,
    } as const;
    const letter = fresh.length > 0 ? await letters.add({ files: filesOf(fresh) }, note) : null;
    return { known: group.filter((arrival) => !fresh.includes(arrival)), fresh, letter };
  });
  if (letter) {
    log.write('INFO', `Nr. ${letter.number} eingegangen`, fresh.map(({ name }) => name).join(', '));
    for (const { name, file, receipt } of fresh)
      receipt({ name, outcome: 'neu', sha256: file.sha256, letter: letter.id });
    queue.add([letter.id]);
  }
  for (const arrival of known) arrival.receipt(await meetAgain(context, queue, arrival));
}

/** Beside its text, a scan is still shown and searched for hints, but the text gives the facts. */
function filesOf(group: readonly Arrival[]): LetterFile[] {
  const hasText = group.some(({ kind }) => kind === 'text');
  const distinct = new Map(group.toReversed().map((arrival) => [arrival.file.sha256, arrival]));
  return group
    .filter((arrival) => distinct.get(arrival.file.sha256) === arrival)
    .map(({ name, kind, file }) => ({
      sha256: file.sha256,
      name,
      role: hasText && kind !== 'text' ? 'anlage' : 'brief',
    }));
}

async function meetAgain(
  context: Context,
  queue: Queue,
  { name, file: { sha256 } }: Arrival,
): Promise<Receipt> {
  const { files, letters, log } = context;
  const [file, earlier] = [await files.get(sha256), await letters.fromFile(sha256)];
  const letter = earlier[0]?.id ?? null;
  const skipped = skipStatusOf(file);
  if (skipped) {
    await files.recordAttempt(sha256, { status: skipped, problem: null });
    log.write('INFO', `Datei ${sha256.slice(0, 8)} übersprungen: ${skipped}`, name);
    return { name, outcome: skipped, sha256, letter };
  }
  for (const { id, state, problem } of earlier) {
    const unfinished =
      problem?.code === CANCELLED || (file.status === 'FAILED_RETRYABLE' && !queue.hasTried(id));
    if (state === 'liest' || (state === 'offen' && unfinished)) await queue.again(id);
  }
  return { name, outcome: 'offen', sha256, letter };
}
