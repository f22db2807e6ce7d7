import { z } from '../../zod';
import {
  area,
  caseCounts,
  closedObject,
  extent,
  matchSchema,
  name,
  ordinal,
  page,
  pattern,
  phrase,
  SCALAR_TYPES,
  share,
  valueKeys,
  valuePattern,
} from './parts';

const occurrence = ordinal.default(1).describe('Das wievielte Vorkommen: 1 ist das erste, -1 das letzte.');
const offset = z.number().min(-1).max(1);

const anchorSource = closedObject({
  art: z.literal('anker'),
  anker: matchSchema.describe('Der Text, neben dem der Wert steht.'),
  richtung: z.enum(['rechts', 'unten', 'links', 'oben']).default('rechts').describe('Wo der Wert steht.'),
  luecke: share.default(0.05).describe('Eine größere Lücke zwischen zwei Wörtern beendet den Wert.'),
  abstand: share.optional().describe('Größter Abstand zum Anker: 0,6 zur Seite, 0,06 nach unten oder oben.'),
  zeilen: z.int().min(1).default(1).describe('So viele Zeilen unter oder über dem Anker.'),
  breite: extent.optional().describe('Breite unter oder über dem Anker: die des Ankers, mindestens 0,25.'),
  bereich: closedObject({ dx: offset, dy: offset, b: area.b, h: area.h })
    .optional()
    .describe('Freier Bereich ab der linken oberen Ecke des Ankers; ersetzt Richtung und Abstand.'),
  vorkommen: occurrence,
  seite: page.optional(),
  muster: valuePattern,
});

const areaSource = closedObject({
  art: z.literal('bereich'),
  seite: page.default(1),
  ...area,
  muster: valuePattern,
});

const regexSource = closedObject({
  art: z.literal('regex'),
  regex: pattern.describe('Läuft über den Text einer Seite; die erste Gruppe ist der Wert.'),
  gross_klein: caseCounts,
  seite: page.optional(),
  vorkommen: occurrence,
  muster: valuePattern,
});

const column = closedObject({
  name: name.describe('Name der Spalte in den Daten.'),
  kopf: phrase.describe('Text im Tabellenkopf.'),
  typ: z.enum(SCALAR_TYPES).default('text').describe('Typ der Zellen.'),
  von: share.optional().describe('Feste linke Grenze.'),
  bis: share.optional().describe('Feste rechte Grenze.'),
  ...valueKeys,
});

const tableSource = closedObject({
  art: z.literal('tabelle'),
  spalten: z.array(column).min(1).describe('Die Spalten.'),
  ende: z
    .array(matchSchema)
    .default([])
    .describe('Die Tabelle endet vor der ersten Zeile mit einem Treffer.'),
  zeile_beginnt: closedObject({ spalte: name, regex: pattern })
    .optional()
    .describe('Eine neue Zeile beginnt nur, wenn diese Spalte passt.'),
  max_luecke: share
    .default(0.05)
    .describe('Eine größere senkrechte Lücke beendet die Tabelle auf der Seite.'),
  seite: page.optional(),
});

const mrzSource = closedObject({
  art: z.literal('mrz'),
  format: z.enum(['auto', 'TD1', 'TD2', 'TD3']).default('auto').describe('TD1: Ausweis, TD3: Reisepass.'),
  seite: page.optional(),
});

const derivedSource = closedObject({
  art: z.literal('ableitung'),
  feld: name.describe('Das Feld, aus dem der Wert stammt.'),
  pfad: phrase.optional().describe('Der Teil seines Werts, etwa nachname oder 0.beitrag.'),
});

const constantSource = closedObject({
  art: z.literal('fest'),
  wert: z.union([phrase, z.number(), z.boolean()], 'Erwartet wird ein Text, eine Zahl, true oder false.'),
});

export const sourceSchema = z
  .discriminatedUnion('art', [
    anchorSource,
    areaSource,
    regexSource,
    tableSource,
    mrzSource,
    derivedSource,
    constantSource,
  ])
  .meta({ id: 'quelle' });
