import type { WrittenDefinition } from '../../templates/schema';
import ausweis from './ausweis.json';
import kostenfestsetzungsbeschluss from './kostenfestsetzungsbeschluss.json';
import rechnung from './rechnung.json';
import versicherungsschein from './versicherungsschein.json';

export type Starter = { name: string; summary: string; definition: WrittenDefinition };

/** TypeScript widens the words in a JSON file to `string`; a test checks each of these against the schema. */
const written = (json: object): WrittenDefinition => json as WrittenDefinition;

export const STARTERS: readonly Starter[] = [
  {
    name: 'Rechnung',
    summary: 'Nummer, Datum, Beträge und IBAN. Rechnet Netto und Steuer nach.',
    definition: written(rechnung),
  },
  {
    name: 'Kostenfestsetzungsbeschluss',
    summary: 'Gericht, Geschäftsnummer, festgesetzter Betrag und Zinsbeginn.',
    definition: written(kostenfestsetzungsbeschluss),
  },
  {
    name: 'Versicherungsschein',
    summary: 'Nummer, Versicherungsnehmer, Laufzeit, Beitrag und Zahlweise.',
    definition: written(versicherungsschein),
  },
  {
    name: 'Personalausweis und Reisepass',
    summary: 'Name, Geburtsdatum, Nummer und Gültigkeit, mit Prüfziffern.',
    definition: written(ausweis),
  },
];
