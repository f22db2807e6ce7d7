import type { Matter } from '../matter';
import { azKey } from '../references/keys';
import type { MatterUpdate } from './matters-of-table';

export type Merge = { added: readonly Matter[]; changed: readonly Matter[]; unchanged: number };

export const BLANK_MATTER: Matter = {
  az: '',
  mandant: null,
  gegenseite: null,
  status: 'aktiv',
  fremde_az: [],
  anwalt: null,
  ordner: null,
  datei: null,
};

/** What an import would do to the list. A matter keeps its spelling, under which its post and lessons are stored. */
export function mergeMatters(list: readonly Matter[], updates: readonly MatterUpdate[]): Merge {
  const known = new Map(list.map((matter) => [azKey(matter.az), matter]));
  const [added, changed]: [Matter[], Matter[]] = [[], []];
  for (const update of updates) {
    const before = known.get(azKey(update.az));
    const after = { ...(before ?? BLANK_MATTER), ...update, az: before?.az ?? update.az };
    if (!before) added.push(after);
    else if (!isSameMatter(before, { ...after, datei: before.datei })) changed.push(after);
  }
  return { added, changed, unchanged: updates.length - added.length - changed.length };
}

export function isSameMatter(a: Matter, b: Matter): boolean {
  const fields = Object.keys(BLANK_MATTER) as (keyof Matter)[];
  return fields.every((field) => String(a[field]) === String(b[field]));
}
