import type { Matter } from './matter';

const naturally = new Intl.Collator('de', { numeric: true }).compare;

/** As people count: 9/26 before 10/26. */
export function byAz(a: Pick<Matter, 'az'>, b: Pick<Matter, 'az'>): number {
  return naturally(a.az, b.az) || Number(a.az > b.az) - Number(a.az < b.az);
}
