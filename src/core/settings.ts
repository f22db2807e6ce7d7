import { limitsSchema } from './document/limits';
import { DEFAULT_PATTERN, patternProblem } from './filing/name-pattern';
import { addressProblem, CLOUD_REFUSAL, isCloudName } from './model/endpoint';
import { wholeNumber, z } from './zod';

export const LOG_LEVELS = ['DEBUG', 'INFO', 'WARN', 'ERROR'] as const;
export type LogLevel = (typeof LOG_LEVELS)[number];

const words = z.array(z.string().trim().min(1)).default([]);

const DEFAULT_PROMPT =
  'Du arbeitest in der Poststelle einer deutschen Anwaltskanzlei. Lies das eingegangene Schreiben, gib ihm einen kurzen, sachlichen Titel und nenne seine Eckdaten. Erfinde nichts und berechne keine Frist.';

function textWithout(problemOf: (text: string) => string | null): z.ZodString {
  return z
    .string()
    .trim()
    .superRefine((text, context) => {
      const message = problemOf(text);
      if (message) context.addIssue({ code: 'custom', message });
    });
}

const modelSchema = z
  .strictObject({
    aktiv: z.boolean().default(false),
    adresse: textWithout(addressProblem).default('http://localhost:11434/v1'),
    name: textWithout((name) => (isCloudName(name) ? CLOUD_REFUSAL : null)).default(''),
    schluessel: z
      .string()
      .trim()
      .regex(/^[!-~]*$/, 'Ein Schlüssel enthält weder Leerzeichen noch Umlaute.')
      .default(''),
    sekunden: wholeNumber(1, 3_600).default(60),
    /** Fits, with the prompt and the answer, into the 4,000 tokens that Ollama grants on a laptop. */
    zeichen: wholeNumber(200, 200_000).default(6_000),
    prompt: z
      .strictObject({
        name: z.string().trim().min(1).default('Standard'),
        version: z.int().min(1).default(1),
        text: z.string().trim().min(1).default(DEFAULT_PROMPT),
      })
      .prefault({}),
  })
  .refine(({ aktiv, name }) => !aktiv || name !== '', { path: ['name'], error: 'Bitte ein Modell angeben.' });

const filingSchema = z.strictObject({
  routing: z.boolean().default(true),
  umbenennen: z.boolean().default(false),
  muster: textWithout(patternProblem).default(DEFAULT_PATTERN),
  titel_laenge: wholeNumber(5, 60).default(20),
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
  versuche: wholeNumber(1, 20).default(3),
  modell: modelSchema.prefault({}),
  protokoll: z
    .strictObject({
      stufe: z.enum(LOG_LEVELS).default('INFO'),
      sensibel: z.boolean().default(false),
      eintraege: wholeNumber(100, 100_000).default(10_000),
      tage: wholeNumber(1, 365).default(30),
    })
    .prefault({}),
  /** Days after receipt when a finished letter's files and text are purged; null keeps them. */
  aufbewahrung_tage: wholeNumber(1, 36_500).nullable().default(null),
});

export type Settings = z.infer<typeof settingsSchema>;
export type FilingSettings = z.infer<typeof filingSchema>;
export type ModelSettings = z.infer<typeof modelSchema>;
