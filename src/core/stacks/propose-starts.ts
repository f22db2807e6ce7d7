import type { Document } from '../document/document';
import { textOf } from '../document/lines';
import type { Firm } from '../matters/matter';
import { isFiller, isSeparator } from './filler';

/** The pages, from 1, on which a letter starts. */
export function proposeStarts({ pages }: Document, firm: Firm): number[] {
  const starts: number[] = [];
  let separated = true;
  pages.forEach((page, index) => {
    separated ||= isSeparator(page);
    if (isFiller(page)) return;
    const head = textOf(page).slice(0, 1500);
    if (separated || (head.includes(firm.name) && /Sehr geehrte/.test(head))) starts.push(index + 1);
    separated = false;
  });
  return starts;
}
