import { showValue } from '../../../app/template-authoring/tools';
import type { Standing } from '../../../core/template-authoring/expected';
import type { Value } from '../../../core/templates/run';
import { count } from '../../shared/format';
import type { Tone } from '../../shared/tone';

/** A value that was simply read needs no word. */
export const STANDINGS: Readonly<Record<Standing, { label: string; tone: Tone } | null>> = {
  gelesen: null,
  leer: null,
  stimmt: { label: 'stimmt', tone: 'success' },
  abweichung: { label: 'weicht ab', tone: 'danger' },
  fehlt: { label: 'fehlt', tone: 'danger' },
  ungueltig: { label: 'ungültig', tone: 'danger' },
  unsicher: { label: 'unsicher', tone: 'warning' },
};

/** A value in one line. */
export function summaryOf(value: Value): string {
  if (Array.isArray(value)) return count(value.length, 'Zeile', 'Zeilen');
  return value === null ? 'nichts gefunden' : showValue(value).replaceAll('\n', ', ');
}
