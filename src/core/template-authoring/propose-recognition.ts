import type { Document, Page } from '../document/document';
import { linesOf, textOf } from '../document/lines';
import { kindNamedIn } from '../letter/title';
import { matchFor } from './anchors';
import { hasDigit, type Mark, type Phrase, phraseAround, phrasesOf, rowsOf } from './phrases';
import type { WrittenMatch, WrittenRecognition } from './written';

/** A letter says what it is in its upper part. */
const HEADING_ZONE = 0.65;
const MAX_HEADING_WORDS = 10;
/** More words than this are likely to be broken differently in the next letter. */
const MAX_MATCH_WORDS = 6;

/** Who sends it and what it calls itself. `sender` is what the letter's facts say, if anything. */
export function proposeRecognition(example: Document, sender: string | null): WrittenRecognition {
  const [page] = example.pages;
  if (!page) return {};
  const printed = sender && longestPrinted(sender, example);
  const heading = headingOf(page, printed);
  return {
    ...(heading && { muss: [{ ...matchFor(heading), seite: 1 }] }),
    ...(printed && { absender: [matchFor(printed)] }),
  };
}

/** "Rechnung Bürowelt GmbH", from the texts by which it is recognised. */
export function proposeName({ muss = [], absender = [] }: WrittenRecognition = {}): string {
  return [muss[0]?.text, absender[0]?.text].filter(Boolean).join(' ');
}

/** A click takes its phrase, as far as that is free of figures; a drag takes the first line of what it covers. */
export function proposeMatch(page: Page, mark: Mark): WrittenMatch | null {
  const [row] = rowsOf(page, mark.words);
  if (!row?.words[0]) return null;
  const phrase = phraseAround(page, row.words[0]);
  const whole = !mark.dragged && !hasDigit(phrase) && phrase.words.length <= MAX_MATCH_WORDS;
  return matchFor((whole ? phrase : row).text.replace(/[,.;]$/, ''));
}

/** A sender's name may be spread over several lines, and a match is tried line by line. */
function longestPrinted(name: string, { pages }: Document): string | null {
  const text = pages.map(textOf).join('\n').replace(/ +/g, ' ').toLowerCase();
  const words = name.split(/\s+/).slice(0, MAX_MATCH_WORDS);
  const starts = words.map((_, index) => words.slice(0, words.length - index).join(' '));
  return starts.find((start) => text.includes(start.toLowerCase())) ?? null;
}

/** The word for its kind in the most prominent heading that has one. Names and numbers change; that word stays. */
function headingOf(page: Page, sender: string | null): string | null {
  const prominence = ({ words: [word] }: Phrase): number => (word ? word.box.h * (word.bold ? 1.3 : 1) : 0);
  const headings = linesOf(page)
    .flatMap(phrasesOf)
    .filter(
      ({ box, words, text }) =>
        box.y < HEADING_ZONE && words.length <= MAX_HEADING_WORDS && !/[:.,]$/.test(text),
    )
    .filter(({ text }) => !sender || !text.includes(sender))
    .sort((a, b) => prominence(b) - prominence(a));
  const kind = headings.flatMap(({ words }) => words).find(({ text }) => kindNamedIn(text) !== null);
  return kind?.text.replace(/[^\p{L}]+$/u, '') ?? null;
}
