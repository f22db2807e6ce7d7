import { bottom } from '../document/box';
import type { Page, Word } from '../document/document';
import { type Line, linesOf } from '../document/lines';
import { hasDigit, linesWith, type Mark, overlap, type Phrase, phraseOf, phrasesOf } from './phrases';

/** A click takes its whole line, a drag the titles that it touches; either takes a title's second line too. */
export function headsOf(page: Page, mark: Mark): Phrase[] {
  const marked = linesWith(page, mark.words).slice(0, 2);
  const [first] = marked;
  if (!first) return [];
  const wanted = ({ words }: Phrase): boolean =>
    !mark.dragged || words.some((word) => mark.words.includes(word));
  const partner = marked.length === 1 ? otherHeadLine(page, first) : undefined;
  const titles = marked.flatMap(phrasesOf).filter(wanted);
  const wrapped = (partner ? phrasesOf(partner) : []).filter(
    (phrase) => !mark.dragged || titles.some((title) => overlap(title.box, phrase.box)),
  );
  const columns: Word[][] = [];
  const above = partner && partner.box.y < first.box.y;
  for (const phrase of above ? [...wrapped, ...titles] : [...titles, ...wrapped]) {
    const column = columns.find((words) => overlap(phraseOf(words).box, phrase.box));
    if (column) column.push(...phrase.words);
    else columns.push([...phrase.words]);
  }
  return columns.map(phraseOf).sort((a, b) => a.box.x - b.box.x);
}

/** A line of short titles set in the head's own style, with no more space to it than within a paragraph. */
function otherHeadLine(page: Page, head: Line): Line | undefined {
  const lines = linesOf(page);
  const at = lines.indexOf(head);
  return [lines[at + 1], lines[at - 1]].find((line) => {
    if (!line || hasDigit(line) || line.words[0]?.word.bold !== head.words[0]?.word.bold) return false;
    const gap = Math.max(line.box.y - bottom(head.box), head.box.y - bottom(line.box));
    const overOneTitle = ({ box }: Phrase): boolean =>
      phrasesOf(head).filter((title) => overlap(title.box, box)).length <= 1;
    return gap < 0.6 * head.box.h && phrasesOf(line).every(overOneTitle);
  });
}
