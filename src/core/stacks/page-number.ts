import type { Line } from '../document/lines';

/** "Seite 2 von 3" is page 2 of 3; "- 2 -" does not say of how many. */
export type PageNumber = { page: number; of: number | null };

/** "Fortsetzung auf Seite 2" names another page. */
const NAMED =
  /(?<!\p{L}|(?:auf|siehe|vgl\.|fortsetzung|on|see) )(?:seite|blatt|page)\s?:?\s*(\d{1,3})(?:\s*(?:von|of|\/)\s*(\d{1,3}))?(?![\d.,/]\d|\d)/iu;
const DASHED = /^[-–—_~=]\s*(\d{1,3})\s*[-–—_~=]$/;
const FRACTION = /^(\d{1,2})\s?(?:\/|von)\s?(1?\d)$/;
const BARE = /^[-–—]?\s*([2-9]|[1-9]\d)\s*[-–—.]?$/;

const FAX_LINE = /\d:\d\d.*\d{3}|\d{3}.*\d:\d\d/;
const FAX_COUNT =
  /(?:\b(?:s|p|seite|page)\W{0,3}(\d{1,3})(?:\s?\/\s?(\d{1,3}))?|(\d{1,3})\s?\/\s?(\d{1,3}))\W*$/i;

/** In running text, "Seite 2" refers to some other paper. */
const LONGEST_CELL_WITH_A_NUMBER = 60;

const inMargin = ({ box }: Line, share: number): boolean => box.y < share || box.y > 1 - share;

/** What the sending fax machine printed along the edge. */
export const isFaxLine = (line: Line): boolean => inMargin(line, 0.045) && FAX_LINE.test(line.text);

export function faxNumberOf(lines: readonly Line[]): PageNumber | null {
  const match = FAX_COUNT.exec(lines.find(isFaxLine)?.text ?? '');
  return match && numberOf(match[1] ?? match[3], match[2] ?? match[4]);
}

/** The number that the sender printed in the head or foot, or in the information block. */
export function pageNumberOf(lines: readonly Line[]): PageNumber | null {
  const found = lines.flatMap((line, index) => {
    const outermost = (index < 2 || index >= lines.length - 2) && inMargin(line, 0.12);
    const patterns = outermost ? [NAMED, DASHED, FRACTION] : inMargin(line, 0.15) ? [NAMED, DASHED] : [];
    const cells = line.text
      .split('  ')
      .filter((cell) => outermost || cell.length < LONGEST_CELL_WITH_A_NUMBER);
    const matches = cells.flatMap((cell) => [
      ...patterns.map((pattern) => pattern.exec(cell)),
      line.box.y < 0.45 && /^(?:seite|page)\W*\d+\s*(?:von|of|\/)\s*\d+$/i.test(cell)
        ? NAMED.exec(cell)
        : null,
    ]);
    return matches.flatMap((match) => (match && numberOf(match[1], match[2])) ?? []);
  });
  return found[0] ?? null;
}

/** A lone figure at the edge. It may be a speck, so it only ever confirms a count. */
export function bareNumberOf(lines: readonly Line[]): number | null {
  const edges = [lines[0], lines.at(-1)].filter((line) => line && inMargin(line, 0.12));
  return Number(edges.map((line) => BARE.exec(line?.text ?? '')?.[1]).find(Boolean)) || null;
}

/** Authorities and courts put "- 2 -" or "/2" at the foot of a first page, to say that a second follows. */
export function withoutCatchword(lines: readonly Line[]): Line[] {
  return lines.filter(({ box, text }) => box.y < 0.5 || !/^\W*2\W*$/.test(text));
}

function numberOf(page: string | undefined, of: string | undefined): PageNumber | null {
  const number = { page: Number(page), of: of ? Number(of) : null };
  return number.page >= 1 && number.page <= (number.of ?? Infinity) ? number : null;
}
