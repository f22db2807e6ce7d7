import type { WrittenDefinition } from '../templates/schema';
import { isRecord } from '../values/json';
import { listAt, type Path, valueAt, withValue } from './json-path';
import { shapeAt } from './shape';

const AREA = { x: 0.1, y: 0.1, b: 0.3, h: 0.05 };
const COLUMN = { name: 'spalte', kopf: '' };
const MATCH = { text: '' };

/** What a source or a rule starts with when its `art` is chosen in a form. */
const BLANK_KINDS: Readonly<Record<string, object>> = {
  anker: { anker: MATCH },
  bereich: AREA,
  regex: { regex: '' },
  tabelle: { spalten: [COLUMN] },
  ableitung: { feld: '' },
  fest: { wert: '' },
  reihenfolge: { felder: ['', ''] },
  summe: { gesamt: '' },
  gleich: { felder: ['', ''] },
  eines_von: { felder: [''] },
};

/** What a new entry of each list starts with. Lists of names and texts start with an empty text. */
const BLANK_ENTRIES: Readonly<Record<string, object>> = {
  muss: MATCH,
  darf_nicht: MATCH,
  absender: MATCH,
  soll: MATCH,
  ende: MATCH,
  spalten: COLUMN,
  werte: { wert: '', texte: [''] },
  weitere_quellen: blankOf('anker'),
  regeln: blankOf('reihenfolge'),
};

export const EMPTY_TEMPLATE: WrittenDefinition = { schema: 1, erkennung: {}, felder: [] };

/** Sets one key, and whatever must change with it. `undefined` clears it. */
export function withSetting(template: WrittenDefinition, path: Path, value: unknown): WrittenDefinition {
  const [parent, key] = [path.slice(0, -1), path.at(-1)];
  if (key === 'art') return withPart(template, parent, blankOf(String(value)));
  if (key === 'name') return withName(template, parent, String(value ?? ''));
  const changed = withValue(template, path, value === shapeAt(template, path)?.preset ? undefined : value);
  if (key === 'typ') return withFittingType(changed, parent);
  return value === undefined ? withoutEmpty(changed, parent) : changed;
}

export function withEntry(template: WrittenDefinition, list: Path, entry?: unknown): WrittenDefinition {
  const added = entry ?? BLANK_ENTRIES[String(list.at(-1))] ?? '';
  return withPart(template, [...list, listAt(template, list).length], added);
}

/** Puts in a whole part. A field's type follows its source into and out of `tabelle` and `mrz`. */
export function withPart(template: WrittenDefinition, path: Path, part: unknown): WrittenDefinition {
  const changed = withValue(template, path, part);
  if (path.at(-1) !== 'quelle') return changed;
  const [kind, typePath] = [valueAt(part, ['art']), path.with(-1, 'typ')];
  if (isCompound(kind)) return withValue(changed, typePath, kind);
  return isCompound(valueAt(changed, typePath)) ? withValue(changed, typePath, undefined) : changed;
}

function blankOf(art: string): object {
  return { art, ...BLANK_KINDS[art] };
}

function isCompound(kind: unknown): boolean {
  return kind === 'tabelle' || kind === 'mrz';
}

function withFittingType(template: WrittenDefinition, owner: Path): WrittenDefinition {
  const at = (...keys: Path): unknown => valueAt(template, [...owner, ...keys]);
  const [type, kind] = [at('typ'), at('quelle', 'art')];
  const choices = type === 'auswahl' ? (at('werte') ?? [BLANK_ENTRIES.werte]) : undefined;
  const changed = withValue(template, [...owner, 'werte'], choices);
  if (type === kind || !(isCompound(type) || isCompound(kind))) return changed;
  return withValue(changed, [...owner, 'quelle'], blankOf(isCompound(type) ? String(type) : 'anker'));
}

/** An optional part goes with its last entry: `"pruefung": {}` says nothing, and an empty area is an error. */
function withoutEmpty(template: WrittenDefinition, path: Path): WrittenDefinition {
  const [part, key] = [valueAt(template, path), path.at(-1)];
  const owner = shapeAt(template, path.slice(0, -1));
  const empty = (isRecord(part) || Array.isArray(part)) && Object.keys(part).length === 0;
  const optional = typeof key === 'string' && owner?.kind === 'object' && !owner.required.includes(key);
  return empty && optional ? withValue(template, path, undefined) : template;
}

/** Renames a field or a column, and every mention of it. */
function withName(template: WrittenDefinition, owner: Path, name: string): WrittenDefinition {
  const old = valueAt(template, [...owner, 'name']);
  const namesakes = listAt(template, owner.slice(0, -1)).filter((entry) => valueAt(entry, ['name']) === old);
  const mentions = owner.length === 2 ? fieldMentions(template) : columnMentions(template, owner);
  const stale = namesakes.length > 1 ? [] : mentions.filter((path) => valueAt(template, path) === old);
  return [[...owner, 'name'], ...stale].reduce((renamed, path) => withValue(renamed, path, name), template);
}

function fieldMentions({ felder, regeln = [] }: WrittenDefinition): Path[] {
  const inSources = felder.flatMap(({ weitere_quellen = [] }, index) => [
    ['felder', index, 'quelle', 'feld'],
    ...weitere_quellen.map((_, spare) => ['felder', index, 'weitere_quellen', spare, 'feld']),
  ]);
  const inRules = regeln.flatMap((rule, index) => [
    ['regeln', index, 'tabelle'],
    ['regeln', index, 'gesamt'],
    ...(rule.felder ?? []).map((_, entry) => ['regeln', index, 'felder', entry]),
  ]);
  return [...inSources, ...inRules];
}

function columnMentions(template: WrittenDefinition, column: Path): Path[] {
  const table = valueAt(template, [...column.slice(0, 2), 'name']);
  const inRules = (template.regeln ?? []).flatMap((rule, index) =>
    rule.art === 'summe' && rule.tabelle === table ? [['regeln', index, 'spalte']] : [],
  );
  return [[...column.slice(0, -2), 'zeile_beginnt', 'spalte'], ...inRules];
}
