import type { Turn } from '../document/document';

/** One page of a stack, and what a person has decided about it. */
export type Sheet<Page> = {
  page: Page;
  /** A letter starts here or, if this page is set aside, on the next one that is not. */
  starts: boolean;
  aside: boolean;
  /** On top of how the page is shown now. */
  turn: Turn;
};

/** Every page of a stack once, in order. No operation adds or drops one. */
export type Arrangement<Page> = readonly Sheet<Page>[];

export type Operation =
  | { kind: 'split' | 'join' | 'set-aside' | 'take-back'; at: number }
  | { kind: 'rotate' | 'move'; at: number; by: 1 | -1 }
  | { kind: 'keep-whole' };

/** One letter: its pages, and those set aside that lay among or after them. */
export type Part<Page> = { pages: Page[]; aside: Page[] };

/** An operation that cannot be done, such as setting aside the last page left, changes nothing. */
export function rearrange<Page>(sheets: Arrangement<Page>, operation: Operation): Arrangement<Page> {
  if (operation.kind === 'keep-whole') return sheets.map((sheet) => ({ ...sheet, starts: false }));
  const { at } = operation;
  const sheet = sheets[at];
  if (!sheet) return sheets;
  switch (operation.kind) {
    case 'split':
      return sheets.with(at, { ...sheet, starts: true });
    case 'join': {
      const previous = sheets.findLastIndex(({ aside }, index) => index < at && !aside);
      return sheets.map((one, index) => (index > previous && index <= at ? { ...one, starts: false } : one));
    }
    case 'set-aside':
      return sheets.some((one) => one !== sheet && !one.aside)
        ? sheets.with(at, { ...sheet, aside: true })
        : sheets;
    case 'take-back':
      return sheets.with(at, { ...sheet, aside: false });
    case 'rotate':
      return sheets.with(at, { ...sheet, turn: addTurns(sheet.turn, operation.by === 1 ? 90 : 270) });
    case 'move':
      return swap(sheets, at, at + operation.by);
  }
}

/** The cuts stay where they are, so that moving a page to the front of its letter keeps the letter whole. */
function swap<Page>(sheets: Arrangement<Page>, from: number, to: number): Arrangement<Page> {
  const [a, b] = [sheets[from], sheets[to]];
  if (!a || !b) return sheets;
  return sheets.with(from, { ...b, starts: a.starts }).with(to, { ...a, starts: b.starts });
}

export function addTurns(a: Turn, b: Turn): Turn {
  return ((a + b) % 360) as Turn;
}

/** For each sheet, the index of the letter that it goes with. */
export function letterIndexes(sheets: Arrangement<unknown>): number[] {
  let [letter, cut] = [-1, true];
  return sheets.map(({ starts, aside }) => {
    cut ||= starts;
    if (cut && !aside) [letter, cut] = [letter + 1, false];
    return Math.max(letter, 0);
  });
}

export function partsOf<Page>(sheets: Arrangement<Page>): Part<Page>[] {
  const parts: Part<Page>[] = [];
  const indexes = letterIndexes(sheets);
  sheets.forEach(({ page, aside }, at) => {
    const part = (parts[indexes[at] ?? 0] ??= { pages: [], aside: [] });
    (aside ? part.aside : part.pages).push(page);
  });
  return parts;
}
