import { fail, succeed, type Outcome } from '../outcome';
import { listField, textField } from './fields';
import type { Matter, MatterStatus } from './matter';
import { azKey } from './references/keys';

/** A matter as it stands in a form. */
export type TypedMatter = Record<
  'az' | 'mandant' | 'gegenseite' | 'gegenstand' | 'fremde_az' | 'anwalt' | 'ordner',
  string
> & {
  status: MatterStatus;
};

/** An edited matter keeps its reference, under which its post is filed. */
export function checkTyped(
  typed: TypedMatter,
  edited: Matter | undefined,
  list: readonly Matter[],
): Outcome<Matter> {
  const az = edited?.az ?? textField(typed.az) ?? '';
  const key = azKey(az);
  if (key === '') return fail('kein_az', 'Bitte das Aktenzeichen eintragen.');
  const twin = !edited && list.find((matter) => azKey(matter.az) === key);
  if (twin)
    return fail(
      'az_vergeben',
      `Die Akte ${twin.az}${twin.mandant ? ` (${twin.mandant})` : ''} gibt es schon.`,
    );
  return succeed({
    az,
    mandant: textField(typed.mandant),
    gegenseite: textField(typed.gegenseite),
    gegenstand: textField(typed.gegenstand),
    status: typed.status,
    fremde_az: listField(typed.fremde_az),
    anwalt: textField(typed.anwalt),
    ordner: textField(typed.ordner),
    datei: edited?.datei ?? null,
  });
}
