import type { ContainerKind } from '../../core/document/file-kind';
import type { Problem } from '../../core/outcome';
import { failureOf } from '../../core/post/ledger';
import type { Letter, LetterFile, StoredFile } from '../../core/post/records';
import { atomically } from '../../platform/database/database';
import type { Parcel } from '../../platform/files-worker';
import type { Context } from '../context';
import type { Examined } from '../store/file-store';
import type { Job } from './process-letter';
import { sourceOf } from './read-file';

type Unpacked = { contents: Examined[]; letter: Pick<Letter, 'files' | 'message' | 'problem' | 'container'> };

/** Turns the letter of an archive or a message into the letters inside. It becomes the first of them. */
export async function unpack(
  context: Context,
  letter: Letter,
  container: StoredFile & { kind: ContainerKind },
  job: Job,
): Promise<Problem | null> {
  const { files, filesWorker, settings } = context;
  if (container.status === 'FAILED_FINAL') return container.problem;
  const source = await sourceOf(context, container);
  const parcels = source.ok
    ? await filesWorker.unpack({ ...container, blob: source.value.blob }, settings.current.grenzen)
    : source;
  if (!parcels.ok) {
    await files.advance(container.sha256, failureOf(parcels.problem));
    return parcels.problem;
  }
  const unpacked: Unpacked[] = [];
  for (const parcel of parcels.value) unpacked.push(await examine(context, parcel, container));
  job.signal.throwIfAborted();
  job.queue(await atomically(context.db, () => store(context, letter, container, unpacked)));
  return null;
}

async function examine({ files }: Context, parcel: Parcel, container: StoredFile): Promise<Unpacked> {
  const { envelope, documents, extras, message, problem } = parcel;
  const contents: Examined[] = [];
  const held: LetterFile[] = [];
  for (const entry of [...(envelope ? [envelope] : []), ...documents, ...extras]) {
    const examined = await files.examine(entry.name, entry.blob, container.sha256);
    const { sha256, name } = examined.file;
    if (held.some((other) => other.sha256 === sha256)) continue;
    contents.push(examined);
    held.push({
      sha256,
      name,
      role: entry === documents[0] ? 'brief' : documents.includes(entry) ? 'anlage' : 'beiwerk',
    });
  }
  if (held.length === 0) held.push({ sha256: container.sha256, name: container.name, role: 'beiwerk' });
  return { contents, letter: { files: held, message, problem, container: container.sha256 } };
}

async function store(
  context: Context,
  first: Letter,
  container: StoredFile,
  unpacked: Unpacked[],
): Promise<string[]> {
  const { db, files, letters } = context;
  const added: string[] = [];
  let firstUsed = false;
  await files.advance(container.sha256, { kind: 'read' });
  for (const { contents, letter } of unpacked) {
    const name = letter.files[0]?.name;
    const own = contents[0]?.file.sha256;
    if (own && own !== container.sha256 && (await db.files.get(own))) {
      await letters.note(first.id, {
        kind: 'eingang',
        text: `„${name}“ aus „${container.name}“ war schon eingegangen.`,
      });
      continue;
    }
    for (const examined of contents) await files.keep(examined);
    const note = { kind: 'eingang', text: `„${name}“ kam in „${container.name}“.` } as const;
    if (firstUsed) added.push((await letters.add({ ...letter, receivedOn: first.receivedOn }, note)).id);
    else await letters.update(first.id, () => letter, own === container.sha256 ? undefined : note);
    firstUsed = true;
  }
  if (!firstUsed) {
    const problem = {
      code: 'leer',
      text: `„${container.name}“ enthält nur Dateien, die schon eingegangen sind.`,
    };
    const held = first.files.map((file): LetterFile => ({ ...file, role: 'beiwerk' }));
    await letters.update(first.id, () => ({ files: held, container: container.sha256, problem }));
  }
  return added;
}
