import type { Matter } from '../../core/matters/matter';
import { byAz } from '../../core/matters/order';
import { createSearch, type MatterSearch } from '../../core/matters/search';
import { atomically } from '../../platform/database/database';
import type { Context } from '../context';
import { Signal, type Live } from '../signal';

/** The list at one moment. */
export type Register = { matters: readonly Matter[]; search: MatterSearch };

export type ListChange = { put?: readonly Matter[]; remove?: readonly string[] };

/** Keeps the stored matters in memory, so that searching them is instant. Every change goes through here. */
export class MatterList implements Live<Register | undefined> {
  readonly #context: Pick<Context, 'db' | 'judging'>;
  readonly #register = new Signal<Register | undefined>(undefined);
  #loading: Promise<Register> | undefined;

  constructor(context: Pick<Context, 'db' | 'judging'>) {
    this.#context = context;
  }

  get current(): Register | undefined {
    return this.#register.current;
  }

  subscribe(listener: (register: Register | undefined) => void): () => void {
    void this.load();
    return this.#register.subscribe(listener);
  }

  load(): Promise<Register> {
    return (this.#loading ??= this.#read());
  }

  /** Resolves once the open letters have been matched against the new list. */
  async change({ put = [], remove = [] }: ListChange): Promise<void> {
    if (put.length + remove.length === 0) return;
    const { db, judging } = this.#context;
    await atomically(db, async () => {
      await db.matters.bulkDelete([...remove]);
      await db.matters.bulkPut(put);
    });
    this.#loading = this.#read();
    await Promise.all([this.#loading, judging.knowledgeChanged('matters')]);
  }

  async #read(): Promise<Register> {
    const matters = (await this.#context.db.matters.toArray()).sort(byAz);
    const register = { matters, search: createSearch(matters) };
    this.#register.set(register);
    return register;
  }
}
