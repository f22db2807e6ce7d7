import type { Line } from '../document/lines';
import type { Firm } from '../matters/matter';
import { fold } from '../values/fold';
import { editDistance } from '../values/similarity';

export type Addressee = 'firm' | 'other';

/** Where an envelope's window shows the page, generously, for private letters follow no standard. */
const WINDOW = { top: 0.1, bottom: 0.42, left: 0.3, lines: 5 };
const TOWN =
  /^\W{0,2}(?:[A-Z]{1,2}\s?-\s?)?[\dO]{4,5}\s+\p{Lu}[\p{L} ./()-]{1,35}\W{0,2}$|^(?:germany|deutschland)$/iu;
const LAWYERS = /rechtsanw|kanzlei|anwalt|anwaelt|sozietaet/;
const SAYS_NOTHING = new RegExp(`${LAWYERS.source}|^(?:partner|partg|notar|gmbh|kollegen|prof|strasse)`);

export function wordsOf(text: string): string[] {
  return fold(text).match(/[a-z]{4,}/g) ?? [];
}

/** The words by which the firm is known on an envelope. */
export function firmWords({ name, anschrift, anwaelte }: Firm): string[] {
  const street = anschrift.split(/\d/)[0] ?? '';
  const surnames = anwaelte.map((lawyer) => lawyer.split(' ').at(-1));
  return [...new Set(wordsOf([name, street, ...surnames].join(' ')))].filter(
    (word) => !SAYS_NOTHING.test(word),
  );
}

/** Whom the address window names, or null if the page has none. While the firm has no name, any lawyer is it. */
export function addresseeOf(lines: readonly Line[], firm: readonly string[]): Addressee | null {
  const column = lines.filter(({ box }) => box.y < WINDOW.bottom).flatMap(leftCell);
  const addresses = column.flatMap(({ text, y }, index) => {
    const above = column.slice(Math.max(0, index - WINDOW.lines), index).filter((cell) => y - cell.y < 0.11);
    return y > WINDOW.top && TOWN.test(text) && above.length > 0
      ? [above.map((cell) => cell.text).join(' ')]
      : [];
  });
  if (addresses.length === 0) return null;
  return addresses.some((address) => namesFirm(address, firm)) ? 'firm' : 'other';
}

function namesFirm(address: string, firm: readonly string[]): boolean {
  const words = wordsOf(address);
  const lawyers = words.some((word) => LAWYERS.test(word));
  const hits = firm.filter((own) =>
    words.some((word) => editDistance(word, own) <= (own.length > 5 ? 1 : 0)),
  );
  return hits.length + Number(lawyers) >= Math.min(2, firm.length + 1);
}

/** The line's first column, if it starts at the left. A punch hole or fold mark before it is skipped. */
function leftCell(line: Line): { text: string; y: number }[] {
  const cell = line.text.split('  ').find((text) => /[\p{L}\d]{3}/u.test(text));
  const first = line.words.find(({ start }) => start >= line.text.indexOf(cell ?? ''));
  return cell && first && first.word.box.x < WINDOW.left ? [{ text: cell, y: first.word.box.y }] : [];
}
