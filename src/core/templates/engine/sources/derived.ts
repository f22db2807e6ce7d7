import { isRecord } from '../../../values/json';
import { germanNumber } from '../../../values/number';
import type { Value } from '../../run';
import type { SourceOf } from '../../schema';
import { isMoney } from '../../value';
import { missing, type Reading } from '../reading';
import { readScalar, type ScalarRules } from '../scalar';

export function readDerived(
  { feld, pfad }: SourceOf<'ableitung'>,
  origin: Reading,
  rules: ScalarRules,
): Reading {
  if (origin.state === 'missing') return missing(`Das Feld „${feld}“ fehlt.`);
  const text = asText((pfad?.split('.') ?? []).reduce(stepInto, origin.value), rules);
  const tokens = origin.raw.tokens.map((token) => ({ ...token, start: 0, end: text.length }));
  const reading = text
    ? readScalar({ text, tokens }, rules, origin.confidence)
    : missing(`Das Feld „${feld}“ hat ${pfad ? `unter „${pfad}“ ` : ''}keinen einzelnen Wert.`);
  if (!origin.failure) return reading;
  const value = reading.state === 'found' ? reading.value : null;
  const raw = reading.state === 'found' ? reading.raw : origin.raw;
  return { ...origin, raw, value, failure: `Das Feld „${feld}“ ist ungültig.`, notes: [] };
}

export function readConstant({ wert }: SourceOf<'fest'>, rules: ScalarRules): Reading {
  return readScalar({ text: asText(wert, rules), tokens: [] }, rules);
}

function stepInto(value: Value, key: string): Value {
  if (Array.isArray(value)) return /^-?\d+$/.test(key) ? (value.at(Number(key)) ?? null) : null;
  return isRecord(value) && Object.hasOwn(value, key) ? (value[key] ?? null) : null;
}

/** Spelt so that normalising gives the value back. Empty for anything but a single value. */
function asText(value: Value, { typ }: ScalarRules): string {
  if (typeof value === 'string') return value;
  if (typeof value === 'number') return typ === 'text' ? String(value) : germanNumber(value);
  if (typeof value === 'boolean') return value ? 'ja' : 'nein';
  return isMoney(value) ? `${germanNumber(value.betrag)} ${value.waehrung}` : '';
}
