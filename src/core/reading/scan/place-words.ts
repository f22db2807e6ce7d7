import { sum } from '../statistics';

/** Columns of a line, from `left` up to but not including `right`. */
export type Span = { left: number; right: number };

const NARROW = /[iljI.,:;!|'‘’ı]/;
const SLIM = /[tfr()/\-„“"]/;
const WIDE = /[mwMW%@—]/;
/** A gap of the line's usual blank width makes up for a word that is this much off its expected width. */
const GAP_REWARD = 1.5;

/**
 * Where each word stands, given the stretches of ink along its line. Tesseract's own word boxes often
 * slip by a word or two. This picks the gaps that are widest and leave each word about the room it needs.
 */
export function placeWords(words: readonly string[], ink: readonly Span[]): Span[] {
  const [left, right] = [ink[0]?.left ?? 0, ink.at(-1)?.right ?? 0];
  const widths = words.map(widthOf);
  if (ink.length < words.length) return spreadEvenly(widths, left, right);

  const gapAfter = ink.map((span, index) => (ink[index + 1]?.left ?? span.right) - span.right);
  const blanks = gapAfter.toSorted((a, b) => b - a).slice(0, words.length - 1);
  const unit = (right - left - sum(blanks, Number)) / sum(widths, Number);
  type Path = { cost: number; spans: Span[] };
  // paths[i] is the cheapest way to give the words so far the first i stretches of ink.
  let paths: (Path | undefined)[] = [{ cost: 0, spans: [] }];
  for (const width of widths) {
    const next: (Path | undefined)[] = [];
    paths.forEach((path, first) => {
      for (let last = first; path && last < ink.length; last++) {
        const span = { left: ink[first]?.left ?? 0, right: ink[last]?.right ?? 0 };
        const misfit = ((span.right - span.left) / unit - width) ** 2 / (width + 2);
        const cost = path.cost + misfit - GAP_REWARD * Math.min((gapAfter[last] ?? 0) / (0.5 * unit), 2);
        if (cost < (next[last + 1]?.cost ?? Infinity))
          next[last + 1] = { cost, spans: [...path.spans, span] };
      }
    });
    paths = next;
  }
  return paths[ink.length]?.spans ?? spreadEvenly(widths, left, right);
}

/** In widths of an ordinary small letter. */
function widthOf(word: string): number {
  return sum([...word], (sign) => {
    if (NARROW.test(sign)) return 0.5;
    if (SLIM.test(sign)) return 0.65;
    if (WIDE.test(sign)) return 1.5;
    return /\p{Lu}/u.test(sign) ? 1.25 : 1;
  });
}

function spreadEvenly(widths: readonly number[], left: number, right: number): Span[] {
  const blank = 0.5;
  const unit = (right - left) / (sum(widths, Number) + blank * (widths.length - 1));
  let start = left;
  return widths.map((width) => {
    const span = { left: start, right: start + width * unit };
    start = span.right + blank * unit;
    return span;
  });
}
