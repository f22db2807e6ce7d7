import { passesLuhn, passesMod11 } from '../../values/check-digits';
import type { Value } from '../run';
import type { Checks } from '../schema';
import { bare, showValue } from '../value';
import { compile } from './patterns';
import { quote } from './reading';

const CHECK_DIGITS = { luhn: passesLuhn, mod11: passesMod11 };

/** Undefined if none is asked for. */
export function checkDigitHolds(value: Value, { pruefziffer }: Checks): boolean | undefined {
  return pruefziffer && CHECK_DIGITS[pruefziffer](String(bare(value)));
}

/** The first check on length, pattern or size that a single value fails. */
export function failedCheck(
  value: Value,
  { min_laenge = 0, max_laenge = Infinity, regex, min, max }: Checks,
): string | null {
  const size = bare(value);
  const text = String(size);
  const shown = quote(showValue(value));
  if ([...text].length < min_laenge) return `${shown} hat weniger als ${min_laenge} Zeichen.`;
  if ([...text].length > max_laenge) return `${shown} hat mehr als ${max_laenge} Zeichen.`;
  if (regex && !compile(`^(?:${regex})$`).test(text)) return `${shown} hat nicht die verlangte Form.`;
  if (typeof size !== 'number' && typeof size !== 'string') return null;
  const [below, above] = typeof size === 'string' ? ['vor dem', 'nach dem'] : ['unter', 'über'];
  if (min !== undefined && size < min) return `${shown} liegt ${below} ${showValue(min)}.`;
  if (max !== undefined && size > max) return `${shown} liegt ${above} ${showValue(max)}.`;
  return null;
}
