import { bottom } from '../document/box';
import type { Document } from '../document/document';
import { type Line, linesOf } from '../document/lines';
import { overlap, type Phrase, phraseOf, phrasesOf } from './phrases';
import { rounded, type WrittenSourceOf } from './written';

/** What tells the engine where the table stops. */
type Ending = Pick<WrittenSourceOf<'tabelle'>, 'ende' | 'max_luecke'>;
type Body = { lines: Line[]; ending: Ending };

/** The language's default for `max_luecke`. */
const MAX_ROW_GAP = 0.05;
/** A heading or a sentence this much further down than any row was is no part of the table. */
const SET_OFF = 0.01;
const TOTAL =
  /^(?:\p{L}*summe|(?:ins)?gesamt\p{L}*|(?:sub)?total|(?:netto|brutto|end|rechnungs)betrag|zusammen|umsatzsteuer|mwst)(?!\p{L})/iu;

/** The rows under the head's last line, on every page that repeats it. */
export function bodyUnder({ pages }: Document, lastHeadLine: Line, heads: readonly Phrase[]): Body {
  const body: Body = { lines: [], ending: {} };
  for (const lines of pages.map(linesOf)) {
    const head =
      lines.find((line) => line === lastHeadLine) ?? lines.find(({ text }) => text === lastHeadLine.text);
    if (!head || body.ending.ende) continue;
    const part = partUnder(head, lines.slice(lines.indexOf(head) + 1), heads);
    body.lines.push(...part.lines);
    body.ending = { ...body.ending, ...part.ending };
  }
  return body;
}

function partUnder(head: Line, below: readonly Line[], heads: readonly Phrase[]): Body {
  const lines: Line[] = [];
  let widestGap = 0;
  for (const line of below) {
    const gap = line.box.y - bottom((lines.at(-1) ?? head).box);
    if (gap > MAX_ROW_GAP) break;
    const ending = lines.length > 0 && endingAt(line, heads, gap, widestGap);
    if (ending) return { lines, ending };
    lines.push(line);
    widestGap = Math.max(widestGap, gap);
  }
  return { lines, ending: {} };
}

function endingAt(line: Line, heads: readonly Phrase[], gap: number, widestGap: number): Ending | null {
  const phrases = phrasesOf(line);
  const total = phrases.map(({ text }) => TOTAL.exec(text)?.[0]).find(Boolean);
  if (total) return { ende: [{ text: total }] };
  const [sentence, more] = phrases;
  if (!sentence || more) return null;
  // A gap will be there in the next letter too; the sentence may not.
  if (gap > widestGap + SET_OFF) return { max_luecke: rounded((gap + widestGap) / 2) };
  const spansColumns = heads.filter(({ box }) => overlap(box, sentence.box)).length > 1;
  return spansColumns ? { ende: [{ text: phraseOf(sentence.words.slice(0, 3)).text }] } : null;
}
