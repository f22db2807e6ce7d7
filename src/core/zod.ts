import { z } from 'zod';

// zod probes for `eval` when the first schema is built, which the CSP reports as a violation.
// Every schema imports zod from here, so this always runs first.
z.config({ jitless: true, ...z.locales.de() });

export { z };

/** The message names the whole range, whichever end was missed. */
export function wholeNumber(least: number, most: number): z.ZodInt {
  const error = `Bitte eine ganze Zahl von ${least} bis ${most} angeben.`;
  return z.int({ error }).min(least, { error }).max(most, { error });
}
