import type { Table } from 'dexie';
import type { FileKind } from '../../core/document/file-kind';
import type { Example, TemplateDraft } from '../../core/template-authoring/records';

export type AuthoringTables = {
  templateDrafts: Table<TemplateDraft, string>;
  examples: Table<Example, string>;
  /** Apart from the post's files, which are purged while an example stays. */
  exampleFiles: Table<{ sha256: string; name: string; kind: FileKind; blob: Blob }, string>;
};

export const AUTHORING_STORES: Record<keyof AuthoringTables, string> = {
  templateDrafts: 'key',
  examples: 'id, owner, letter, *files',
  exampleFiles: 'sha256',
};

/** Removes a template's draft and examples. */
export async function forgetTemplate(db: AuthoringTables, id: string): Promise<void> {
  await db.templateDrafts.delete(id);
  await forgetExamples(db, 'owner', id);
}

/** Removes examples, and the files that no other example shows. Erasing a letter must erase its copies too. */
export async function forgetExamples(
  db: AuthoringTables,
  by: 'id' | 'owner' | 'letter',
  value: string,
): Promise<void> {
  const examples = await db.examples.where(by).equals(value).toArray();
  await db.examples.bulkDelete(examples.map(({ id }) => id));
  for (const sha256 of examples.flatMap(({ files }) => files)) {
    if ((await db.examples.where('files').equals(sha256).count()) === 0) await db.exampleFiles.delete(sha256);
  }
}
