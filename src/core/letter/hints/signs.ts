import type { IsoDate } from '../../values/date';
import { findPrintedDates } from '../text/dates';
import { slice, type Passage } from '../text/passage';
import { findAll, has, overlap, type Span } from '../text/search';
import {
  DEADLINE_WORDS,
  DEMAND,
  LOOK_ALIKES,
  LOOKING_BACK,
  LOOSE_DATE,
  PERIOD,
  RANGE,
  SMALL_PRINT,
  UNTIL,
  WITHIN,
} from '../vocabulary/deadlines';

/** How many characters before a date or period can say what it is. */
const LEAD_IN = 45;

/** The keywords of a sentence, each as the whole word that holds it. */
export function keywordsIn(sentence: Passage, usersWords: RegExp | null): Span[] {
  const found = findAll(sentence, DEADLINE_WORDS);
  const lookAlikes = found.length > 0 ? findAll(sentence, LOOK_ALIKES) : [];
  const real = found.filter((span) => !lookAlikes.some((other) => overlap(span, other)));
  return [
    ...(real.length > 0 && isSmallPrint(sentence) ? [] : real),
    ...(usersWords ? findAll(sentence, usersWords) : []),
  ].map((span) => wholeWords(sentence, span));
}

/** The dates and periods of a sentence that lie ahead. A `binding` one is a hint even without a keyword. */
export function timesIn(sentence: Passage, letterDate: IsoDate | null): (Span & { binding: boolean })[] {
  const demands = (): boolean => has(sentence, DEMAND);
  const leadIn = ({ start }: Span): Passage => slice(sentence, Math.max(0, start - LEAD_IN), start);
  const dates = findPrintedDates(sentence.text).flatMap((date) => {
    const before = leadIn(date);
    const ahead = letterDate === null ? !has(before, LOOKING_BACK) : date.iso > letterDate;
    const isEnd = has(before, UNTIL) && !has(before, RANGE);
    return ahead || isEnd ? [{ ...date, binding: isEnd || demands() }] : [];
  });
  const periods = findAll(sentence, PERIOD).map((period) => ({
    ...period,
    binding:
      has(leadIn(period), WITHIN) || (demands() && !/\b(?:seit|vor) (?:\S+ )?$/i.test(leadIn(period).text)),
  }));
  const loose = findAll(sentence, LOOSE_DATE).map((span) => ({ ...span, binding: true }));
  return [...dates, ...periods, ...loose];
}

function isSmallPrint(sentence: Passage): boolean {
  return has(sentence, SMALL_PRINT) && !has(sentence, PERIOD) && findPrintedDates(sentence.text).length === 0;
}

function wholeWords({ text }: Passage, { start, end }: Span): Span {
  const before = /(?:\p{L}+[-\u00ad] (?=\p{Ll}))?\p{L}*$/u.exec(
    text.slice(Math.max(0, start - 60), start + 1),
  );
  const after = /^\p{L}*(?:[-\u00ad] (?!und|oder)\p{Ll}+)?/u.exec(text.slice(end));
  return { start: start - Math.max((before?.[0].length ?? 0) - 1, 0), end: end + (after?.[0].length ?? 0) };
}
