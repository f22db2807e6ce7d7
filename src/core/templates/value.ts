import { germanDate, isIsoDate } from '../values/date';
import { isRecord } from '../values/json';
import type { Money } from '../values/money';
import { germanNumber } from '../values/number';
import type { Value } from './run';

export function isMoney(value: Value | undefined): value is Money {
  return (
    isRecord(value) &&
    typeof value.betrag === 'number' &&
    typeof value.waehrung === 'string' &&
    Object.keys(value).length === 2
  );
}

/** An amount without its currency; any other value as it is. */
export function bare(value: Value): Value {
  return isMoney(value) ? value.betrag : value;
}

const AMOUNT = new Intl.NumberFormat('de-DE', { minimumFractionDigits: 2, maximumFractionDigits: 6 });

/** A value as the office writes it. */
export function showValue(value: Value | undefined): string {
  if (value === null || value === undefined) return '';
  if (typeof value === 'string') return isIsoDate(value) ? germanDate(value) : value;
  if (typeof value === 'number') return germanNumber(value);
  if (typeof value === 'boolean') return value ? 'ja' : 'nein';
  if (isMoney(value)) return `${AMOUNT.format(value.betrag)} ${value.waehrung}`;
  if (Array.isArray(value)) return value.map(showValue).join('\n');
  return Object.values(value)
    .filter((part) => isMoney(part) || !isRecord(part))
    .map(showValue)
    .filter((part) => part !== '')
    .join(' · ');
}

export function sameValue(a: Value | undefined, b: Value | undefined): boolean {
  return JSON.stringify(a ?? null) === JSON.stringify(b ?? null);
}
