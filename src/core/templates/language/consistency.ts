import { type Column, type Definition, type Field, type Rule, type Source, sourcesOf } from '../schema';

/** One thing wrong with a template, and the keys that lead to it. */
export type Fault = { path: readonly (string | number)[]; text: string };

type Path = Fault['path'];
type Fields = ReadonlyMap<string, Field>;

/** These must be proven by the letter's own words. */
const NEVER_CONSTANT = ['datum_schreiben', 'aktenzeichen_eigen', 'aktenzeichen_fremd'];
const NUMERIC: readonly Field['typ'][] = ['zahl', 'geld'];

/** What is wrong between the parts of a template whose shape is right. */
export function inconsistencies({ erkennung, felder, regeln }: Definition): Fault[] {
  const fields = new Map(felder.map((field) => [field.name, field]));
  return [
    ...reversed(erkennung.seiten?.min, erkennung.seiten?.max, ['erkennung', 'seiten', 'min']),
    ...duplicates(felder, ['felder']),
    ...felder.flatMap((field, index) => [...fieldFaults(field, fields, ['felder', index])]),
    ...regeln.flatMap((rule, index) => [...ruleFaults(rule, fields, ['regeln', index])]),
  ];
}

function* fieldFaults(field: Field, fields: Fields, path: Path): Generator<Fault> {
  yield* valueFaults(field, path);
  for (const [index, source] of sourcesOf(field).entries()) {
    const at = index === 0 ? [...path, 'quelle'] : [...path, 'weitere_quellen', index - 1];
    yield* sourceFaults(source, field, fields, at);
  }
}

function* valueFaults({ typ, werte, pruefung = {} }: Field | Column, path: Path): Generator<Fault> {
  if (typ === 'auswahl' && !werte)
    yield { path: [...path, 'werte'], text: 'Der Typ „auswahl“ braucht eine Liste „werte“.' };
  for (const key of ['min', 'max'] as const) {
    const text = pruefung[key] === undefined ? null : limitFault(typ, pruefung[key]);
    if (text) yield { path: [...path, 'pruefung', key], text };
  }
  yield* reversed(pruefung.min, pruefung.max, [...path, 'pruefung', 'min']);
  yield* reversed(pruefung.min_laenge, pruefung.max_laenge, [...path, 'pruefung', 'min_laenge']);
}

function limitFault(type: Field['typ'], limit: number | string): string | null {
  if (type === 'datum') return typeof limit === 'string' ? null : 'Erwartet wird ein Datum wie "2026-07-01".';
  if (type === 'tabelle' || NUMERIC.includes(type))
    return typeof limit === 'number' ? null : 'Erwartet wird eine Zahl.';
  return '„min“ und „max“ gelten für zahl, geld, datum und tabelle. Für die Länge gibt es „min_laenge“ und „max_laenge“.';
}

function* sourceFaults(source: Source, field: Field, fields: Fields, path: Path): Generator<Fault> {
  for (const kind of ['tabelle', 'mrz']) {
    if ((source.art === kind) !== (field.typ === kind))
      yield { path: [...path, 'art'], text: `Der Typ „${kind}“ und die Quelle „${kind}“ gehören zusammen.` };
  }
  if (source.art === 'fest' && NEVER_CONSTANT.includes(field.name))
    yield {
      path: [...path, 'art'],
      text: `„${field.name}“ muss aus dem Schreiben gelesen werden, nie fest.`,
    };
  if (source.art === 'ableitung') {
    yield* unknownField(source.feld, fields, [...path, 'feld']);
    if (leadsTo(field.name, source.feld, fields, new Set()))
      yield { path: [...path, 'feld'], text: `Die Ableitung führt im Kreis zu „${field.name}“ zurück.` };
  }
  if (source.art === 'tabelle') {
    yield* duplicates(source.spalten, [...path, 'spalten']);
    for (const [index, column] of source.spalten.entries()) {
      yield* valueFaults(column, [...path, 'spalten', index]);
      yield* reversed(column.von, column.bis, [...path, 'spalten', index, 'von']);
    }
    const starter = source.zeile_beginnt?.spalte;
    if (starter && !source.spalten.some((column) => column.name === starter))
      yield { path: [...path, 'zeile_beginnt', 'spalte'], text: `Es gibt keine Spalte „${starter}“.` };
  }
}

function leadsTo(goal: string, from: string, fields: Fields, seen: Set<string>): boolean {
  if (from === goal) return true;
  const field = fields.get(from);
  if (!field || seen.has(from)) return false;
  seen.add(from);
  return sourcesOf(field).some(
    (source) => source.art === 'ableitung' && leadsTo(goal, source.feld, fields, seen),
  );
}

function* ruleFaults(rule: Rule, fields: Fields, path: Path): Generator<Fault> {
  for (const [index, name] of (rule.felder ?? []).entries()) {
    yield* (rule.art === 'summe' ? notNumeric : unknownField)(name, fields, [...path, 'felder', index]);
  }
  if (rule.art === 'reihenfolge') {
    const types = new Set(rule.felder.flatMap((name) => fields.get(name)?.typ ?? []));
    const kinds = new Set([...types].map((type) => (NUMERIC.includes(type) ? 'zahl' : type)));
    if (kinds.size > 1 || kinds.has('tabelle') || kinds.has('mrz'))
      yield { path: [...path, 'felder'], text: 'Vergleichen lassen sich nur einzelne Werte gleichen Typs.' };
  }
  if (rule.art === 'summe') yield* sumFaults(rule, fields, path);
}

function* sumFaults(rule: Extract<Rule, { art: 'summe' }>, fields: Fields, path: Path): Generator<Fault> {
  const { tabelle, spalte, felder, gesamt } = rule;
  yield* notNumeric(gesamt, fields, [...path, 'gesamt']);
  if (felder ? tabelle || spalte : !tabelle || !spalte) {
    yield { path, text: 'Eine Summe braucht entweder „tabelle“ und „spalte“ oder „felder“.' };
  } else if (tabelle) {
    const source = fields.get(tabelle)?.quelle;
    if (source?.art !== 'tabelle')
      yield { path: [...path, 'tabelle'], text: `Es gibt kein Tabellenfeld „${tabelle}“.` };
    else if (!source.spalten.some((column) => column.name === spalte && NUMERIC.includes(column.typ)))
      yield { path: [...path, 'spalte'], text: `Es gibt keine Spalte „${spalte}“ vom Typ zahl oder geld.` };
  }
}

function* notNumeric(name: string, fields: Fields, path: Path): Generator<Fault> {
  yield* unknownField(name, fields, path);
  const type = fields.get(name)?.typ;
  if (type && !NUMERIC.includes(type)) yield { path, text: `„${name}“ muss vom Typ zahl oder geld sein.` };
}

function* unknownField(name: string, fields: Fields, path: Path): Generator<Fault> {
  if (!fields.has(name)) yield { path, text: `Es gibt kein Feld „${name}“.` };
}

function* duplicates(named: readonly { name: string }[], path: Path): Generator<Fault> {
  for (const [index, { name }] of named.entries()) {
    if (named.findIndex((other) => other.name === name) < index)
      yield { path: [...path, index, 'name'], text: `Der Name „${name}“ ist schon vergeben.` };
  }
}

function* reversed<Limit extends number | string>(
  low: Limit | undefined,
  high: Limit | undefined,
  path: Path,
): Generator<Fault> {
  if (low !== undefined && high !== undefined && low > high)
    yield { path, text: 'Die untere Grenze liegt über der oberen.' };
}
