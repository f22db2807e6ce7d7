import { holdsCentre } from '../document/box';
import type { Document } from '../document/document';
import type { FactName } from '../letter/draft';
import type { Facts } from '../letter/facts';
import type { WrittenDefinition } from '../templates/schema';
import { collapseBlanks } from '../values/fold';
import { shapeOf } from './patterns';
import { rowsOf } from './phrases';
import { proposeFor } from './propose-field';
import { proposeRecognition } from './propose-recognition';
import type { WrittenField } from './written';

const READ_FACTS = ['datum_schreiben', 'aktenzeichen_eigen', 'aktenzeichen_fremd', 'betreff'] as const;

/** A first template for letters like this one. Each of its fields reads the letter's own fact back. */
export function draftFromLetter(
  letter: Document,
  values: Facts['values'],
  labels: Readonly<Record<FactName, string>>,
): WrittenDefinition {
  const sender = values.absender?.value ?? null;
  const erkennung = proposeRecognition(letter, sender);
  // A constant may name the sender only if the template is recognised by that sender.
  const constant: WrittenField[] =
    sender && erkennung.absender
      ? [{ name: 'absender', bezeichnung: labels.absender, quelle: { art: 'fest', wert: sender } }]
      : [];
  const read = READ_FACTS.flatMap(
    (name) => fieldFor({ name, bezeichnung: labels[name] }, values[name], letter) ?? [],
  );
  return { schema: 1, erkennung, felder: [...constant, ...read] };
}

function fieldFor(
  { name, bezeichnung }: { name: FactName; bezeichnung: string },
  fact: Facts['values'][FactName],
  letter: Document,
): WrittenField | null {
  const page = fact?.place && letter.pages[fact.place.page - 1];
  if (!fact?.place || !page) return null;
  const { boxes } = fact.place;
  const rows = rowsOf(
    page,
    page.words.filter((word) => boxes.some((box) => holdsCentre(box, word.box))),
  );
  const printed = rows.map(({ text }) => text).join('\n');
  const typ = name === 'datum_schreiben' ? 'datum' : 'text';
  const text =
    typ === 'text' && collapseBlanks(printed).includes(fact.value) && rows.length === 1
      ? fact.value
      : printed;
  const words = rows.flatMap((row) => row.words);
  const quelle = proposeFor(letter, { page: fact.place.page, words, text, typ })?.quelle;
  if (!quelle) return null;
  const field: WrittenField = {
    name,
    bezeichnung,
    ...(typ === 'datum' && { typ }),
    quelle,
  };
  if (!name.startsWith('aktenzeichen')) return field;
  // A reference decides the matter. Where the next letter leaves it out, its neighbours must not pass for it.
  return { ...field, pruefung: { regex: quelle.art === 'anker' ? String.raw`.*\d.*` : shapeOf(text) } };
}
