import { contentKey } from '../../core/filing/originals';
import { destinationName } from '../../core/filing/plannable';
import { restsOnNameAlone } from '../../core/matters/match-letter';
import type { Problem } from '../../core/outcome';
import { destinationsOf } from '../../core/post/letter';
import type { Filing, Letter } from '../../core/post/records';
import { now } from '../../platform/clock';
import { atomically } from '../../platform/database/database';
import { technicalProblem } from '../../platform/failure';
import type { Context } from '../context';
import { intentOf, recordIntent } from './intent';
import { FOLDER_OF, type Planned } from './planning';
import { abandon, learnFrom, releaseBytes, setLetterState } from './settling';
import { writeFiling, type WriteFailure } from './writing';

export type FileOptions = {
  /** No person saw the letter, so a match by name alone teaches nothing. */
  unattended?: boolean;
};

/** Intent recorded, written, read back, hash equal. Null means that the letter is filed. */
export async function fileLetter(
  context: Context,
  planned: Planned,
  options: FileOptions,
): Promise<Problem | null> {
  const { letter, plan, filings: earlier } = planned;
  try {
    for (const target of plan.targets) {
      const folder = await context.folders.open(FOLDER_OF[target]);
      if (!folder.ok) return folder.problem;
    }
    const intent = await intentOf(context, planned);
    if (!intent.ok) return intent.problem;
    await recordIntent(context, intent.value);
    const guessed = options.unattended && letter.judgement && restsOnNameAlone(letter.judgement.assignment);
    const resuming = ({ id }: Filing): boolean => earlier.some((filing) => filing.id === id);
    return await carryOut(context, letter.id, intent.value.filings, { resuming, learn: !guessed });
  } catch (error) {
    return technicalProblem(`„${letter.files[0]?.name}“ ließ sich nicht ablegen.`, error);
  }
}

/** Finishes what a crash or a closed tab left half done, as far as the folders can be reached. */
export async function finishBegunFilings(context: Context): Promise<void> {
  const { db, letters, folders } = context;
  const begun = await db.filings.where({ state: 'begonnen' }).toArray();
  for (const [id, filings] of Map.groupBy(begun, ({ letter }) => letter)) {
    const opened = await Promise.all(filings.map(({ target }) => folders.open(FOLDER_OF[target])));
    if (opened.some(({ ok }) => !ok)) continue;
    if (isStillWanted(await letters.get(id), filings)) {
      await carryOut(context, id, filings, { resuming: () => true, learn: true });
    } else {
      await abandon(context, id);
    }
  }
}

/** While its folder was out of reach, the letter may have been split or given another matter. */
function isStillWanted(letter: Letter, filings: readonly Filing[]): boolean {
  const destinations = destinationsOf(letter).map(destinationName);
  const fits = ({ content, destination }: Filing): boolean =>
    content === contentKey(letter) && destinations.includes(destinationName(destination));
  return letter.state === 'offen' && filings.every(fits);
}

async function carryOut(
  context: Context,
  id: string,
  filings: readonly Filing[],
  options: { resuming: (filing: Filing) => boolean; learn: boolean },
): Promise<Problem | null> {
  const { db, folders, judging, log } = context;
  const bytesOf = async (sha256: string): Promise<Blob | undefined> => (await db.blobs.get(sha256))?.blob;
  for (const filing of filings) {
    const folder = await folders.open(FOLDER_OF[filing.target]);
    // The intent stays open, and is finished when the folder is back.
    if (!folder.ok) return folder.problem;
    const failure = await writeFiling(folder.value, filing, bytesOf, options.resuming(filing));
    if (failure) return recordFailure(context, filings, filing, failure);
  }
  const paths = filings.map(({ path }) => `„${path}“`).join(' und ');
  const { number, learnt } = await atomically(db, async () => {
    await db.filings.bulkPut(filings.map((filing) => ({ ...filing, state: 'abgelegt', at: now() })));
    await releaseBytes(context, filings);
    const letter = await setLetterState(
      context,
      id,
      { state: 'abgelegt' },
      { kind: 'ablage', text: `Abgelegt als ${paths}.` },
    );
    return { number: letter.number, learnt: options.learn && (await learnFrom(context, letter)) };
  });
  log.write('INFO', `Nr. ${number} abgelegt`, paths);
  if (learnt) void judging.knowledgeChanged('lessons');
  return null;
}

async function recordFailure(
  context: Context,
  filings: readonly Filing[],
  failed: Filing,
  { entry, problem }: WriteFailure,
): Promise<Problem> {
  const { db, letters, log } = context;
  await atomically(db, async () => {
    await db.filings.bulkPut(filings.map((filing) => ({ ...filing, state: 'fehlgeschlagen', problem })));
    // Someone else took the name first. The next plan must see it as theirs, and what we wrote as astray.
    if (problem.code === 'kollision') {
      const wroteNothing = entry === failed.entries[0];
      await db.filings.update(failed.id, { state: wroteNothing ? 'entfernt' : 'verirrt', content: '' });
    }
    await letters.note(failed.letter, { kind: 'fehler', text: problem.text });
  });
  log.write('ERROR', `Ablage fehlgeschlagen: ${problem.code}`, problem.text);
  return problem;
}
