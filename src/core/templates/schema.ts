import { z } from '../zod';
import {
  type checksSchema,
  closedObject,
  matchSchema,
  name,
  SCALAR_TYPES,
  share,
  valueKeys,
} from './language/parts';
import { sourceSchema } from './language/sources';

const matches = z.array(matchSchema).default([]);
const pageCount = z.int().min(1).optional();

const recognitionSchema = closedObject({
  muss: matches.describe('Alle müssen vorkommen.'),
  darf_nicht: matches.describe('Keiner darf vorkommen.'),
  absender: matches.describe('Einer muss vorkommen; die Gruppe zählt einmal.'),
  soll: matches.describe('Jeder Treffer bringt sein Gewicht.'),
  seiten: closedObject({ min: pageCount, max: pageCount }).optional().describe('Erlaubte Seitenzahl.'),
  schwelle: share.default(0.6).describe('So viele Punkte sind mindestens nötig, von 0 bis 1.'),
  auto: z.boolean().default(true).describe('false: Die Vorlage wird nur fest gewählt.'),
});

const fieldSchema = closedObject({
  name: name.describe('Name des Felds in den Daten.'),
  bezeichnung: z.string().optional().describe('Beschriftung auf dem Bildschirm.'),
  typ: z
    .enum([...SCALAR_TYPES, 'tabelle', 'mrz'])
    .default('text')
    .describe('Typ des Werts.'),
  quelle: sourceSchema.describe('Wo der Wert steht.'),
  weitere_quellen: z.array(sourceSchema).default([]).describe('Ersatzquellen: Die erste gültige gewinnt.'),
  ...valueKeys,
  min_konfidenz: share.optional().describe('Unter dieser Sicherheit ist das Feld unsicher.'),
});

const ruleSchema = z.discriminatedUnion('art', [
  closedObject({ art: z.literal('reihenfolge'), felder: z.array(name).min(2) }),
  closedObject({
    art: z.literal('summe'),
    tabelle: name.optional().describe('Das Tabellenfeld, dessen Spalte addiert wird.'),
    spalte: name.optional().describe('Die Spalte, die addiert wird.'),
    felder: z.array(name).min(1).optional().describe('Die Felder, die addiert werden.'),
    gesamt: name.describe('Das Feld mit der Summe.'),
    toleranz: z.number().min(0).default(0.01).describe('Erlaubte Abweichung.'),
  }),
  closedObject({ art: z.literal('gleich'), felder: z.array(name).min(2) }),
  closedObject({ art: z.literal('eines_von'), felder: z.array(name).min(1) }),
]);

/** The shape of a template. `checkDefinition` also checks that its parts fit together. */
export const definitionSchema = closedObject({
  schema: z.literal(1).default(1).describe('Version der Vorlagensprache.'),
  erkennung: recognitionSchema.prefault({}).describe('Woran das Dokument erkannt wird.'),
  felder: z.array(fieldSchema).describe('Was ausgelesen wird.'),
  regeln: z.array(ruleSchema).default([]).describe('Was zwischen Feldern gelten muss.'),
  min_konfidenz: share.default(0.6).describe('Unter dieser Sicherheit ist ein Feld unsicher.'),
}).meta({ title: 'Poststelle-Vorlage' });

/** A template as its author wrote it. This is what is stored, compared and exported. */
export type WrittenDefinition = z.input<typeof definitionSchema>;

/** A checked template with its defaults filled in. This is what runs. */
export type Definition = z.output<typeof definitionSchema>;
export type Field = z.output<typeof fieldSchema>;
export type Rule = z.output<typeof ruleSchema>;
export type Match = z.output<typeof matchSchema>;
export type Checks = z.output<typeof checksSchema>;
export type Source = z.output<typeof sourceSchema>;
export type SourceOf<Kind extends Source['art']> = Extract<Source, { art: Kind }>;
export type Column = SourceOf<'tabelle'>['spalten'][number];

/** One version of a template, ready to run. `changed` orders templates in a tie: the highest wins. */
export type Template = { name: string; version: number; changed: number; definition: Definition };

export function sourcesOf(field: Field): Source[] {
  return [field.quelle, ...field.weitere_quellen];
}

export function jsonSchema(): Record<string, unknown> {
  return z.toJSONSchema(definitionSchema, { io: 'input', target: 'draft-7' });
}

/** The field's `bezeichnung`, else its name made readable. */
export function labelOf({ name, bezeichnung }: { name: string; bezeichnung?: string | undefined }): string {
  const words = name
    .replaceAll('_', ' ')
    .replace(/\b(?:iban|bic|mrz|plz)\b|^./g, (part) => part.toUpperCase());
  return bezeichnung?.trim() || words;
}
