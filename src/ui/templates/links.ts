import { href } from '../shared/route.svelte';

/** Stands for no template in particular in the address of the runs. */
export const ALL = 'alle';

export function runsHref(template?: string | null, run?: number): string {
  return href('vorlagen', 'laeufe', template ?? ALL, ...(run ? [run] : []));
}
