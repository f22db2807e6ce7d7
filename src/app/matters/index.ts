import type { Matter } from '../../core/matters/matter';
import { parseFirm, parseMatterFile } from '../../core/matters/kontext';
import { decodeText } from '../../core/document/decode-text';
import { fail, type Outcome } from '../../core/outcome';
import type { Context } from '../context';
import { KONTEXT_FIRM_KEY } from '../judging';

export interface Matters {
  /** Reads the connected `kontext/` again. Gives the warnings. */
  syncKontext(): Promise<string[]>;
  /** For `batch --mandate`. Gives the warnings. */
  importUnattended(file: File): Promise<Outcome<string[]>>;
}

export function createMatters({ db, folders, judging }: Context): Matters {
  return {
    async syncKontext() {
      const folder = await folders.open('kontext');
      if (!folder.ok) return [];
      const read = async (path: string): Promise<string> =>
        decodeText(new Uint8Array((await (await folder.value.read(path))?.arrayBuffer()) ?? []));
      const paths = ((await folder.value.names('mandate')) ?? []).map((name) => `mandate/${name}`);
      const parsed = await Promise.all(paths.map(async (path) => parseMatterFile(path, await read(path))));
      await db.matters.bulkPut(parsed.flatMap((matter): Matter[] => (matter.ok ? [matter.value] : [])));
      await db.values.put({ key: KONTEXT_FIRM_KEY, value: parseFirm(await read('kanzlei.md')) });
      await judging.knowledgeChanged('matters');
      return parsed.flatMap((matter) => (matter.ok ? [] : matter.problem.text));
    },
    importUnattended: async (file) => fail('format', `„${file.name}“ lässt sich noch nicht einlesen.`),
  };
}
