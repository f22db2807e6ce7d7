import { isRecord } from '../../values/json';
import type { Value } from '../run';
import type { Rule } from '../schema';
import { bare, isMoney, sameValue, showValue } from '../value';
import { quote } from './reading';

export type Violation = { fields: readonly string[]; text: string };

/** Each field's value, and the name to call it by. */
type Values = { of: (name: string) => Value; label: (name: string) => string };

/** Sums are made in whole millionths, so that 0,10 + 0,20 is 0,30. */
const UNITS = 1e6;

export function violationOf(rule: Rule, values: Values): Violation | null {
  const fields = fieldsOf(rule);
  if (rule.art !== 'eines_von' && fields.some((name) => values.of(name) === null)) return null;
  const text = breach(rule, values);
  return text ? { fields, text } : null;
}

function fieldsOf(rule: Rule): string[] {
  if (rule.art !== 'summe') return rule.felder;
  return [...(rule.tabelle ? [rule.tabelle] : (rule.felder ?? [])), rule.gesamt];
}

function breach(rule: Rule, values: Values): string | null {
  if (rule.art === 'summe') return wrongSum(rule, values);
  if (rule.art === 'eines_von') {
    const none = rule.felder.every((name) => values.of(name) === null);
    return none ? `Keines dieser Felder hat einen Wert: ${rule.felder.map(values.label).join(', ')}.` : null;
  }
  const [holds, verb] = rule.art === 'gleich' ? [equal, 'ist nicht gleich'] : [inOrder, 'kommt nach'];
  const shown = (name: string): string => `${values.label(name)} ${quote(showValue(values.of(name)))}`;
  for (const [index, name] of rule.felder.entries()) {
    const next = rule.felder[index + 1];
    if (next && !holds(values.of(name), values.of(next))) return `${shown(name)} ${verb} ${shown(next)}.`;
  }
  return null;
}

function equal(a: Value, b: Value): boolean {
  return isMoney(a) && isMoney(b) ? sameValue(a, b) : sameValue(bare(a), bare(b));
}

function inOrder(a: Value, b: Value): boolean {
  const [first, second] = [bare(a), bare(b)];
  return typeof first === 'number' && typeof second === 'number'
    ? first <= second
    : String(first) <= String(second);
}

function wrongSum(
  { tabelle, spalte = '', felder = [], gesamt, toleranz }: Extract<Rule, { art: 'summe' }>,
  values: Values,
): string | null {
  const rows = tabelle ? values.of(tabelle) : null;
  const terms = Array.isArray(rows)
    ? rows.map((row) => (isRecord(row) ? (row[spalte] ?? null) : null))
    : felder.map(values.of);
  const total = values.of(gesamt);
  const currencies = new Set([...terms, total].filter(isMoney).map(({ waehrung }) => waehrung));
  if (currencies.size > 1)
    return `Die Summe für ${values.label(gesamt)} mischt ${[...currencies].join(' und ')}.`;
  const units = (value: Value): number => Math.round(Number(bare(value)) * UNITS);
  const sum = terms.reduce<number>((subtotal, term) => subtotal + units(term), 0);
  if (Math.abs(sum - units(total)) <= units(toleranz)) return null;
  const shown = showValue(isMoney(total) ? { ...total, betrag: sum / UNITS } : sum / UNITS);
  return `Die Summe ist ${shown}, als ${values.label(gesamt)} steht aber ${showValue(total)}.`;
}
