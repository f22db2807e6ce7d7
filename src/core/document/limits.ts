import { wholeNumber, z } from '../zod';

const limit = (fallback: number, most: number): z.ZodDefault<z.ZodInt> =>
  wholeNumber(1, most).default(fallback);

export const limitsSchema = z.strictObject({
  seiten: limit(500, 10_000),
  datei_mb: limit(300, 2_000),
  bild_megapixel: limit(200, 1_000),
  archiv_mb: limit(1_000, 4_000),
  archiv_eintraege: limit(2_000, 50_000),
  archiv_ebenen: limit(3, 10),
});

export type Limits = z.infer<typeof limitsSchema>;

/** Why a file gave no pages. Only `technisch` may go away by itself. */
export type ReadProblemCode =
  'passwort' | 'leer' | 'kein_text' | 'format' | 'beschaedigt' | 'limit' | 'technisch';
