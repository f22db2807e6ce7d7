import type { Table } from 'dexie';
import type { RunEntry, StoredTemplate, StoredVersion } from '../../core/templates/records';
import type { Run } from '../../core/templates/run';

export type TemplateTables = {
  templates: Table<StoredTemplate, string>;
  versions: Table<StoredVersion, [string, number]>;
  runs: Table<RunEntry, number, Omit<RunEntry, 'id'>>;
  /** Apart from `runs`, so that a list of thousands does not load their words and boxes. */
  results: Table<{ id: number; run: Run }, number>;
};

export const TEMPLATE_STORES: Record<keyof TemplateTables, string> = {
  templates: 'id, &name',
  versions: '[template+nummer], template',
  runs: '++id, letter',
  results: 'id',
};

/** A run quotes its letter, so it goes when the letter's text is purged. */
export async function forgetRuns({ runs, results }: TemplateTables, letter: string): Promise<void> {
  const ids = await runs.where({ letter }).primaryKeys();
  await Promise.all([runs.bulkDelete(ids), results.bulkDelete(ids)]);
}
