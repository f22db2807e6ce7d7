import { limitsSchema } from './document/limits';
import { DEFAULT_PATTERN, patternProblem } from './filing/name-pattern';
import { z } from './zod';

export const LOG_LEVELS = ['DEBUG', 'INFO', 'WARN', 'ERROR'] as const;
export type LogLevel = (typeof LOG_LEVELS)[number];

const words = z.array(z.string().trim().min(1)).default([]);

const filingSchema = z.strictObject({
  routing: z.boolean().default(true),
  umbenennen: z.boolean().default(false),
  muster: z
    .string()
    .superRefine((pattern, context) => {
      const message = patternProblem(pattern);
      if (message) context.addIssue({ code: 'custom', message });
    })
    .default(DEFAULT_PATTERN),
  titel_laenge: z.int().min(5).max(60).default(20),
  durchsuchbar: z.boolean().default(false),
  stempel: z.boolean().default(false),
});

/** Every key has a default, so the settings of an earlier release open unchanged. */
export const settingsSchema = z.strictObject({
  kanzlei: z
    .strictObject({
      name: z.string().trim().default(''),
      anschrift: z.string().trim().default(''),
      anwaelte: words,
    })
    .prefault({}),
  ablage: filingSchema.prefault({}),
  zuordnung: z
    .strictObject({
      schwelle_moeglich: z.number().min(0).max(1).default(0.85),
      streng: z.boolean().default(false),
    })
    .prefault({}),
  fristwoerter: words,
  grenzen: limitsSchema.prefault({}),
  /** How often a transient failure may occur before it is final. */
  versuche: z.int().min(1).max(20).default(3),
  protokoll: z
    .strictObject({
      stufe: z.enum(LOG_LEVELS).default('INFO'),
      sensibel: z.boolean().default(false),
      eintraege: z.int().min(100).max(100_000).default(10_000),
      tage: z.int().min(1).max(365).default(30),
    })
    .prefault({}),
  /** Days after receipt when a finished letter's files and text are purged; null keeps them. */
  aufbewahrung_tage: z.int().min(1).max(36_500).nullable().default(null),
});

export type Settings = z.infer<typeof settingsSchema>;
export type FilingSettings = z.infer<typeof filingSchema>;
