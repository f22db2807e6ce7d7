import type { Page } from '../../core/document/document';
import { fail, succeed, type Outcome } from '../../core/outcome';
import { proposesSplit } from '../../core/post/letter';
import type { Letter, PageRef } from '../../core/post/records';
import { partsOf, type Arrangement } from '../../core/stacks/arrangement';
import { isSeparator } from '../../core/stacks/filler';
import { isIndivisible, layOut } from '../../core/stacks/lay-out';
import { merge, regroup } from '../../core/stacks/regroup';
import { now } from '../../platform/clock';
import type { Context } from '../context';
import { rewrite, undoRewrite } from './rewrite';
import { turnPages } from './turn-pages';

export type StackPage = PageRef & { content: Page; separator: boolean };

/** The open letters of one scan, page by page. */
export type Stack = {
  letters: readonly Letter[];
  /** As they lie now, with the proposed cuts made. */
  sheets: Arrangement<StackPage>;
  /** Pages of the same scan in letters that are no longer open. */
  pagesElsewhere: number;
  /** Its pages can be turned, but not cut apart or set aside. */
  indivisible: boolean;
};

export type Joined = { letter: Letter; undo: () => Promise<Outcome<null>> };

/** Deciding which pages make a letter. Only a page that is turned is read again. */
export interface Stacks {
  /** The letter together with the other open letters that were cut from the same file. */
  open(id: string): Promise<Outcome<Stack>>;
  /** Resolves with the letters that the pages now make, in order. */
  arrange(stack: Stack, sheets: Arrangement<PageRef>): Promise<Outcome<Letter[]>>;
  /** Makes the proposed cuts and sets blank backs and separator sheets aside. */
  acceptProposals(id: string): Promise<Outcome<Letter[]>>;
  /** Rejects the proposed cuts. */
  keepWhole(id: string): Promise<void>;
  /** The first letter takes in the others, with all their files. */
  join(ids: readonly string[]): Promise<Outcome<Joined>>;
  /** The printable TRENNBLATT, as a PDF. */
  separatorSheet(): Promise<Blob>;
}

export function createStacks(context: Context): Stacks {
  const { letters, files, filesWorker } = context;

  async function sheetsOf(letter: Letter): Promise<Arrangement<PageRef>> {
    return layOut(letter, (await files.documentOf(letter)).pages);
  }

  async function arrange(held: readonly Letter[], sheets: Arrangement<PageRef>): Promise<Outcome<Letter[]>> {
    const refs = sheets.map((sheet) => ({
      ...sheet,
      page: { file: sheet.page.file, index: sheet.page.index },
    }));
    const turned = await turnPages(context, refs);
    if (!turned.ok) return turned;
    return rewrite(context, held, turned.value, (current) =>
      current.some(isIndivisible) ? [merge(current, now())] : regroup(current, partsOf(refs), now()),
    );
  }

  return {
    async open(id) {
      const letter = await letters.get(id);
      if (letter.state !== 'offen') return fail('nicht_offen', 'Das Schreiben ist nicht offen.');
      const family = await familyOf(context, letter);
      const isLoose = (one: Letter): boolean =>
        one.id === id || (one.state === 'offen' && !isIndivisible(one));
      const sheets = (await Promise.all(family.filter(isLoose).map(sheetsOf))).flat();
      const { pages } = await files.document(sheets.map(({ page }) => page));
      return succeed({
        letters: family.filter(isLoose),
        sheets: pages.flatMap((content, at) => {
          const sheet = sheets[at];
          return sheet ? { ...sheet, page: { ...sheet.page, content, separator: isSeparator(content) } } : [];
        }),
        pagesElsewhere: family.flatMap((one) => (isLoose(one) ? [] : [...one.pages, ...one.setAside])).length,
        indivisible: isIndivisible(letter),
      });
    },
    arrange: (stack, sheets) => arrange(stack.letters, sheets),
    async acceptProposals(id) {
      const letter = await letters.get(id);
      return proposesSplit(letter) ? arrange([letter], await sheetsOf(letter)) : succeed([letter]);
    },
    async keepWhole(id) {
      await letters.update(id, () => ({ keptWhole: true }), {
        kind: 'seiten',
        text: 'Bleibt ein Schreiben.',
      });
    },
    async join(ids) {
      const before = await Promise.all([...new Set(ids)].map((id) => letters.get(id)));
      if (before.length < 2) return fail('zu_wenige', 'Bitte mindestens zwei Schreiben wählen.');
      const joined = await rewrite(context, before, [], (current) => [merge(current, now())]);
      if (!joined.ok) return joined;
      const letter = joined.value[0] as Letter;
      return succeed({ letter, undo: () => undoRewrite(context, before, letter) });
    },
    separatorSheet: () => filesWorker.separatorSheet(),
  };
}

/** The letters with pages of the file that this one starts with, in the order of those pages. */
async function familyOf({ letters }: Context, letter: Letter): Promise<Letter[]> {
  const file = letter.pages[0]?.file;
  if (!file || isIndivisible(letter)) return [letter];
  const start = ({ pages }: Letter): number => pages.find((page) => page.file === file)?.index ?? -1;
  return (await letters.fromFile(file)).filter((one) => start(one) >= 0).sort((a, b) => start(a) - start(b));
}
