import type { Document } from '../../document/document';
import type { Firm } from '../../matters/matter';
import { join, slice, type Passage } from '../text/passage';
import { findAll } from '../text/search';
import { DECIDES } from '../vocabulary/parts';
import { flowsOf } from './flow';
import { zonesOf, type Zones } from './zones';

/** The letter proper, without its enclosures. */
export type Layout = {
  first: Zones;
  pages: readonly Zones[];
  /** Below the head of the first page, up to the closing. */
  body: Passage;
  /** A decision's "hat das Gericht … am … beschlossen". */
  ruling: Passage | null;
  firm: Firm;
};

/** A page with fewer words is a blank back or a separator. */
const MIN_WORDS = 4;

/** No fact of a letter stands further in. */
const MAX_PAGES = 12;

const RULING_OPENS = /(?<!\p{L})(?:hat|erlässt|ergeht)(?= (?:d\p{L}{2}|am|durch) )/gu;
const MAX_RULING_LENGTH = 700;

export function layoutOf(document: Document, firm: Firm): Layout | null {
  const pages = ownPages(document, firm);
  const [first] = pages;
  if (!first) return null;
  const body = join(
    pages.flatMap(({ cells, closing }) =>
      (flowsOf(cells)[0] ?? []).filter(
        (cell) => !first.head.includes(cell) && cell.line < (closing?.line ?? Infinity),
      ),
    ),
  );
  return { first, pages, body, ruling: first.salutation ? null : rulingIn(body), firm };
}

function ownPages(document: Document, firm: Firm): Zones[] {
  const pages: Zones[] = [];
  for (const [index, page] of document.pages.entries()) {
    if (page.words.length < MIN_WORDS) continue;
    const zones = zonesOf(page, index + 1, firm);
    if (pages.length > 0 && (zones.salutation || (zones.returnLine && zones.addressee.length > 0))) break;
    pages.push(zones);
    if (zones.closing || pages.length === MAX_PAGES) break;
  }
  return pages;
}

function rulingIn(body: Passage): Passage | null {
  const [verb] = findAll(body, DECIDES);
  if (!verb) return null;
  const from = Math.max(0, verb.start - MAX_RULING_LENGTH);
  const [opening] = body.text.slice(from, verb.start).matchAll(RULING_OPENS);
  return opening ? slice(body, from + opening.index, verb.end) : null;
}
