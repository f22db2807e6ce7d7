import { join } from '../../../document/passage';
import type { SourceOf } from '../../schema';
import { captured, compile, matchesIn } from '../patterns';
import { type Located, NO_MARKS } from '../reading';
import { nth, onPage, type Sheet } from '../sheets';

export function locateByRegex(source: SourceOf<'regex'>, sheets: readonly Sheet[]): Located {
  const pattern = compile(source.regex, 'dgm', source.gross_klein);
  const matches = onPage(sheets, source.seite).flatMap((sheet) =>
    matchesIn(sheet.text, pattern)
      .filter(([text]) => text !== '')
      .map((match) => ({ sheet, match })),
  );
  const chosen = nth(matches, source.vorkommen);
  const passage = chosen && captured(join(chosen.sheet.lines, '\n'), chosen.match);
  if (passage?.text.trim()) return { marks: NO_MARKS, passage };
  const how = chosen
    ? 'liefert keinen Text'
    : matches.length > 0
      ? `passt nur ${matches.length}-mal`
      : 'passt nirgends';
  return { marks: NO_MARKS, failure: `Der Ausdruck „${source.regex}“ ${how}.` };
}
