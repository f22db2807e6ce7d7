import type { Document } from '../document/document';
import { fail, type Outcome, succeed } from '../outcome';
import type { WrittenDefinition } from '../templates/schema';
import { withEntry, withPart } from './edits';
import type { Path } from './json-path';
import { fieldNameFor } from './names';
import type { Mark } from './phrases';
import { proposeForAnchor, proposeForArea, proposeForValue } from './propose-field';
import { proposeMatch } from './propose-recognition';
import { proposeTable } from './propose-table';
import type { WrittenField } from './written';

export type Tool = 'wert' | 'anker' | 'bereich' | 'tabelle';

/** What the next mark on the page is for: a new field, one source of a field, or an entry in a list of matches. */
export type Aim = { kind: 'field' } | { kind: 'source'; path: Path } | { kind: 'match'; list: Path };

type Examples = { shown: Document; others: readonly Document[] };
type Found = Pick<WrittenField, 'typ' | 'quelle'> & { label: string };

const NO_WORDS = 'Dort wurde kein Text gelesen. Für eine leere Stelle gibt es das Werkzeug „Bereich“.';
const NO_HEAD = 'Klicken Sie in die Kopfzeile der Tabelle. Sie braucht mindestens zwei Spaltentitel.';

/** The template after a click or a drag on an example. */
export function withMark(
  template: WrittenDefinition,
  { mark, tool, aim }: { mark: Mark; tool: Tool; aim: Aim },
  examples: Examples,
): Outcome<WrittenDefinition> {
  if (aim.kind === 'match') {
    const page = examples.shown.pages[mark.page - 1];
    const match = page && proposeMatch(page, mark);
    return match
      ? succeed(withEntry(template, aim.list, match))
      : fail('kein_text', 'Dort wurde kein Text gelesen.');
  }
  const found = foundBy(tool, mark, examples);
  if (!found) return fail('kein_text', tool === 'tabelle' ? NO_HEAD : NO_WORDS);
  if (aim.kind === 'source') return succeed(withPart(template, aim.path, found.quelle));
  return succeed(withField(template, found));
}

/** With no proposal, the field is to be filled in by hand. */
export function withField(
  template: WrittenDefinition,
  { label, typ, quelle }: Found = { label: '', quelle: { art: 'anker', anker: { text: '' } } },
): WrittenDefinition {
  const bezeichnung = label || `Feld ${template.felder.length + 1}`;
  const taken = template.felder.map(({ name }) => name);
  const field = {
    name: fieldNameFor(bezeichnung, taken),
    bezeichnung,
    ...(typ && typ !== 'text' && { typ }),
    quelle,
  };
  return withEntry(template, ['felder'], field);
}

function foundBy(tool: Tool, mark: Mark, { shown, others }: Examples): Found | null {
  if (tool === 'wert') return proposeForValue(shown, mark, others);
  if (tool === 'anker') return proposeForAnchor(shown, mark);
  if (tool === 'bereich') return proposeForArea(shown, mark);
  const quelle = proposeTable(shown, mark);
  return quelle && { label: 'Tabelle', typ: 'tabelle', quelle };
}
