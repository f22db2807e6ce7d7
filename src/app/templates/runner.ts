import type { Draft } from '../../core/letter/draft';
import { fail, type Outcome, succeed } from '../../core/outcome';
import type { Letter } from '../../core/post/records';
import type { RunEntry } from '../../core/templates/records';
import { compareRuns } from '../../core/templates/run-diff';
import { draftOf } from '../../core/templates/run-draft';
import type { TemplateWorker } from '../../platform/templates/template-worker';
import type { Context } from '../context';
import type { Library, Runnable, VersionRef } from './library';
import type { NewRun, RunStore } from './run-store';

/** One template chosen by name, or a list to recognise among. */
type Choice = Runnable | readonly Runnable[];

export type RerunOptions = {
  /** `newest`: each run's own template as it is now, or recognition if it had none. `auto`: recognition. */
  using?: 'newest' | 'auto' | VersionRef;
  onProgress?: (done: number, total: number) => void;
  /** What was run until then is kept. */
  signal?: AbortSignal;
};

/** A new run beside the one that it repeats, with the names of the fields that came out differently. */
export type Rerun = { before: RunEntry; after: RunEntry; changed: readonly string[] };

/** Each commit waits for the disk, so runs are stored this many at a time. */
const CHUNK = 50;

/** Runs templates on letters, from their stored words, and passes the facts they find on to the letter. */
export class Runner {
  readonly #context: Context;
  readonly #library: Library;
  readonly #runs: RunStore;
  readonly #worker: TemplateWorker;
  #forNewLetters: Choice | null = null;

  constructor(context: Context, library: Library, runs: RunStore, worker: TemplateWorker) {
    this.#context = context;
    this.#library = library;
    this.#runs = runs;
    this.#worker = worker;
  }

  /** From now on, instead of all stored templates. */
  useForNewLetters(choice: Choice): void {
    this.#forNewLetters = choice;
  }

  /** For a letter whose pages are new or changed. */
  async firstRun(letter: Letter): Promise<Draft | null> {
    const choice = this.#forNewLetters ?? (await this.#library.newest());
    if ('length' in choice && choice.length === 0) return null;
    const result = await this.#run(letter, choice);
    await this.#runs.add([result]);
    return draftOf(result.run);
  }

  /** Offers the templates to the open letters that none has recognised yet. */
  async catchUp(): Promise<void> {
    const { db, letters } = this.#context;
    for (const id of await db.letters.where({ state: 'offen' }).primaryKeys()) {
      const [latest] = await this.#runs.ofLetter(id);
      if (latest && latest.status !== 'no_template') continue;
      const result = await this.#run(await letters.get(id), await this.#library.newest());
      if (!latest || result.run.status !== 'no_template') await this.#keep([result]);
    }
  }

  /** Each letter once, even if several of its runs are given. */
  async rerun(
    entries: readonly RunEntry[],
    { using = 'newest', onProgress, signal }: RerunOptions = {},
  ): Promise<Outcome<Rerun[]>> {
    const newest = await this.#library.newest();
    const [chosen] = typeof using === 'object' ? await this.#library.runnable([using]) : [];
    if (typeof using === 'object' ? !chosen : newest.length === 0)
      return fail('vorlage_fehlt', 'Es gibt keine Vorlage, mit der neu ausgelesen werden könnte.');
    const choiceFor = ({ template }: RunEntry): Choice =>
      chosen ?? newest.find(({ id }) => using === 'newest' && id === template) ?? newest;
    const todo = [
      ...new Map(entries.toSorted((a, b) => a.id - b.id).map((entry) => [entry.letter, entry])).values(),
    ];
    const reruns: Rerun[] = [];
    for (let done = 0; done < todo.length && !signal?.aborted; done += CHUNK) {
      onProgress?.(done, todo.length);
      reruns.push(...(await this.#rerunChunk(todo.slice(done, done + CHUNK), choiceFor, signal)));
    }
    return succeed(reruns);
  }

  async #rerunChunk(
    entries: readonly RunEntry[],
    choiceFor: (entry: RunEntry) => Choice,
    signal?: AbortSignal,
  ): Promise<Rerun[]> {
    const letters = await this.#context.db.letters.bulkGet(entries.map(({ letter }) => letter));
    const results: (NewRun & { before: RunEntry })[] = [];
    for (const [index, before] of entries.entries()) {
      const letter = letters[index];
      if (signal?.aborted) break;
      if (letter && !letter.purgedAt)
        results.push({ before, ...(await this.#run(letter, choiceFor(before))) });
    }
    const earlier = await this.#runs.resultsOf(results.map(({ before }) => before.id));
    const added = await this.#keep(results);
    return results.flatMap(({ before, run }, index) => {
      const [after, old] = [added[index], earlier[index]];
      const changed = old ? compareRuns(old, run).filter((field) => field.changed) : [];
      return after ? { before, after, changed: changed.map(({ name }) => name) } : [];
    });
  }

  /** Attachments are no source of facts, so a template sees the letter's own pages. */
  async #run(letter: Letter, choice: Choice): Promise<NewRun> {
    const run = await this.#worker.run(choice, await this.#context.files.document(letter.pages));
    const template = [choice].flat().find(({ name }) => name === run.vorlage)?.id ?? null;
    if (letter.problem && run.status === 'failed')
      run.gruende.push({ code: 'analyse_fehler', text: letter.problem.text, feld: null });
    return { letter, template, run };
  }

  /** A filed letter keeps the facts that it was filed under. */
  async #keep(results: readonly NewRun[]): Promise<RunEntry[]> {
    const entries = await this.#runs.add(results);
    for (const { letter, run } of results) {
      const [draft, held] = [draftOf(run), letter.drafts.find(({ origin }) => origin === 'vorlage') ?? null];
      if (JSON.stringify(draft) === JSON.stringify(held)) continue;
      const { state } = await this.#context.letters.get(letter.id);
      if (state === 'offen') await this.#context.judging.setDraft(letter.id, 'vorlage', draft);
    }
    return entries;
  }
}
