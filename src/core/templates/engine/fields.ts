import { type Field, type Source, sourcesOf } from '../schema';
import type { Attempt, Marks } from '../trace';
import { type Located, missing, NO_MARKS, type Reading } from './reading';
import { readScalar, type ScalarRules } from './scalar';
import type { Sheet } from './sheets';
import { locateByAnchor } from './sources/anchor';
import { locateByArea } from './sources/area';
import { readConstant, readDerived } from './sources/derived';
import { readMrz } from './sources/mrz';
import { locateByRegex } from './sources/regex';
import { readTable } from './sources/table';

/** A field before the rules have had their say. */
export type ReadField = {
  field: Field;
  reading: Reading;
  /** The source whose result counts, and its index. */
  source: Source;
  index: number;
  attempts: readonly Attempt[];
};

type Tried = { source: Source; reading: Reading; marks: Marks };
type Context = {
  sheets: readonly Sheet[];
  readingOf: (name: string) => Reading;
  onField: (name: string) => void;
};

/** In the template's order. A field that another derives from is read when first needed. */
export function readFields(
  fields: readonly Field[],
  sheets: readonly Sheet[],
  onField: Context['onField'],
): ReadField[] {
  const done = new Map<Field, ReadField>();
  const read = (field: Field): ReadField => {
    const result = done.get(field) ?? readField(field, { sheets, readingOf, onField });
    done.set(field, result);
    return result;
  };
  const readingOf = (name: string): Reading => {
    const field = fields.find((each) => each.name === name);
    if (!field) throw new Error(`Unchecked template: no field ${name}`);
    return read(field).reading;
  };
  return fields.map(read);
}

function readField(field: Field, context: Context): ReadField {
  const tried: Tried[] = [];
  for (const source of sourcesOf(field)) {
    if (source.art === 'ableitung') context.readingOf(source.feld);
    context.onField(field.name);
    tried.push({ source, ...trySource(source, field, context) });
    if (tried.at(-1)?.reading.failure === null) break;
  }
  const chosen =
    tried.find(({ reading }) => reading.failure === null) ??
    tried.find(({ reading }) => reading.state === 'found');
  return {
    field,
    reading: chosen?.reading ?? missing(tried.map(({ reading }) => reading.failure).join(' ')),
    source: chosen?.source ?? field.quelle,
    index: chosen ? tried.indexOf(chosen) : 0,
    attempts: tried.map((each, index) => attemptOf(each, index, each === chosen)),
  };
}

function trySource(source: Source, field: Field, { sheets, readingOf }: Context): Omit<Tried, 'source'> {
  const typ = field.typ === 'tabelle' || field.typ === 'mrz' ? 'text' : field.typ;
  const rules: ScalarRules = { ...field, typ, muster: ('muster' in source && source.muster) || field.muster };
  const scalar = (located: Located): Omit<Tried, 'source'> => ({
    marks: located.marks,
    reading: 'passage' in located ? readScalar(located.passage, rules) : missing(located.failure),
  });
  switch (source.art) {
    case 'anker':
      return scalar(locateByAnchor(source, sheets));
    case 'bereich':
      return scalar(locateByArea(source, sheets));
    case 'regex':
      return scalar(locateByRegex(source, sheets));
    case 'tabelle':
      return readTable(source, sheets, field.pruefung);
    case 'mrz':
      return { marks: NO_MARKS, reading: readMrz(source, sheets) };
    case 'ableitung':
      return { marks: NO_MARKS, reading: readDerived(source, readingOf(source.feld), rules) };
    case 'fest':
      return { marks: NO_MARKS, reading: readConstant(source, rules) };
  }
}

function attemptOf({ reading, marks }: Tried, source: number, used: boolean): Attempt {
  const tokens = reading.state === 'found' ? reading.raw.tokens : [];
  return {
    ...marks,
    source,
    used,
    failure: reading.failure,
    values: tokens.map(({ page, word }) => ({ page, box: word.box })),
  };
}
