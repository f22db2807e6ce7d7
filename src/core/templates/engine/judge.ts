import type { Passage } from '../../document/passage';
import { type FieldResult, MISSING_FIELD, type Reason, type Run, type Value } from '../run';
import { type Definition, labelOf } from '../schema';
import type { ReadField } from './fields';
import { FACTOR, quote } from './reading';
import { percent } from './recognise';
import { violationOf } from './rules';

type Judged = ReadField & { value: Value; result: FieldResult };

/** Applies the rules to the fields as read, and gives each field and the run their status. */
export function judge(
  read: readonly ReadField[],
  definition: Definition,
): Omit<Run, 'vorlage' | 'version' | 'punkte'> {
  const byName = new Map(read.map((each) => [each.field.name, each]));
  const values = {
    of: (name: string) => valueOf(byName.get(name)),
    label: (name: string) => labelOf(byName.get(name)?.field ?? { name }),
  };
  const violations = definition.regeln.flatMap((rule) => violationOf(rule, values) ?? []);
  const fields = read.map((each): Judged => {
    const inBreach = violations.some((violation) => violation.fields.includes(each.field.name));
    return { ...each, value: valueOf(each), result: resultOf(each, inBreach, definition) };
  });
  const gruende: Reason[] = [
    ...fields.flatMap(reasonsOf),
    ...violations.map(({ text }) => ({ code: 'regel_verletzt' as const, text, feld: null })),
  ];
  const nothingFound = !fields.some(wasFound);
  // The front of an identity card is half of the right document, not a wrong one.
  const failed = nothingFound && !fields.some(({ field }) => field.typ === 'mrz');
  if (failed || (nothingFound && gruende.length === 0))
    gruende.unshift({ code: 'kein_feld', text: 'Keines der Felder wurde gefunden.', feld: null });
  return {
    status: failed ? 'failed' : gruende.length > 0 ? 'partial' : 'ok',
    daten: Object.fromEntries(fields.map(({ field, value }) => [field.name, value])),
    felder: Object.fromEntries(fields.map(({ field, result }) => [field.name, result])),
    gruende,
    protokoll: [...fields.flatMap(logOf), ...violations.map(({ text }) => `Regel verletzt: ${text}`)],
  };
}

function valueOf(field: ReadField | undefined): Value {
  return field?.reading.state === 'found' ? field.reading.value : null;
}

function wasFound({ reading, source }: ReadField): boolean {
  return reading.state === 'found' && source.art !== 'fest' && source.art !== 'ableitung';
}

function resultOf({ field, reading }: ReadField, inBreach: boolean, definition: Definition): FieldResult {
  if (reading.state === 'missing') return MISSING_FIELD;
  const sicherheit = rounded(reading.confidence * (inBreach ? FACTOR.brokenRule : 1));
  const doubtful = sicherheit < (field.min_konfidenz ?? definition.min_konfidenz);
  const status = reading.failure ? 'ungueltig' : doubtful ? 'unsicher' : 'ok';
  return { status, sicherheit, roh: reading.raw.text, fundstelle: placeOf(reading.raw) };
}

function placeOf({ tokens }: Passage): FieldResult['fundstelle'] {
  const [first] = tokens;
  const boxen = tokens.map(({ page, word: { box } }) => ({
    seite: page,
    x: rounded(box.x),
    y: rounded(box.y),
    b: rounded(box.w),
    h: rounded(box.h),
  }));
  return first ? { seite: first.page, zeile: first.line, boxen } : null;
}

function rounded(share: number): number {
  return Math.round(share * 1e4) / 1e4;
}

function reasonsOf({ field, reading, result }: Judged): Reason[] {
  const [feld, label] = [field.name, labelOf(field)];
  if (result.status === 'fehlt' && field.pflicht)
    return [{ code: 'pflichtfeld_fehlt', text: `${label} fehlt: ${reading.failure}`, feld }];
  if (result.status === 'ungueltig')
    return [{ code: 'feld_ungueltig', text: `${label} ist ungültig: ${reading.failure}`, feld }];
  if (result.status === 'unsicher')
    return [
      { code: 'feld_unsicher', text: `${label} ist nur zu ${percent(result.sicherheit)} sicher.`, feld },
    ];
  return [];
}

function logOf({ field: { name }, reading, index, result }: Judged): string[] {
  if (reading.state === 'missing') return [`${name}: fehlt. ${reading.failure}`];
  const place = result.fundstelle ? ` auf Seite ${result.fundstelle.seite}` : '';
  const fallback = index > 0 ? ` aus Ersatzquelle ${index}` : '';
  const lines = [`${quote(reading.raw.text)}${place}${fallback}`, ...reading.notes, reading.failure];
  return lines.filter((line) => line !== null).map((line) => `${name}: ${line}`);
}
