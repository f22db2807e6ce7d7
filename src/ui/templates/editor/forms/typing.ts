import { showValue } from '../../../../app/template-authoring/tools';
import type { Path } from '../../../../core/template-authoring/json-path';
import type { Shape } from '../../../../core/template-authoring/shape';

/** A setting as she would type it: a comma for decimals, a share in per cent, a date day first. */
export function shown(value: unknown, { kind }: Shape): string {
  if (typeof value === 'number') return showValue(kind === 'share' ? Math.round(value * 1e5) / 1e3 : value);
  if (typeof value === 'string' && kind === 'scalar') return showValue(value);
  return value === undefined || value === null ? '' : String(value);
}

/** What she typed, as the language spells it. What fits nothing stays text, for the check to name. */
export function typed(text: string, { kind }: Shape, path: Path): string | number {
  const isLimit = kind === 'scalar' && path.at(-2) === 'pruefung';
  if (kind !== 'number' && kind !== 'share' && !isLimit) return text;
  const [, day, month, year] = /^(\d\d?)\.(\d\d?)\.(\d{4})$/.exec(text) ?? [];
  if (isLimit && day && month) return `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
  const number = Number(text.replace(/\.(?=\d{3}\b)|\s*%$/g, '').replace(',', '.'));
  if (!Number.isFinite(number)) return text;
  return kind === 'share' ? Math.round(number * 1e3) / 1e5 : number;
}
