import { expect, test } from 'vitest';
import { STARTERS } from '../../../src/core/template-authoring/starters';
import { runBest } from '../../../src/core/templates/engine';
import { aDocument, aTemplate, eur } from '../templates/support';

const templates = STARTERS.map(({ name, definition }) => aTemplate(definition, { name }));

test.each([
  {
    vorlage: 'Rechnung',
    text: `Rechnung\nRechnungsnummer: R-7/26\nDatum: 02.03.2026\nSumme netto   100,00 €\nUmsatzsteuer 19 %   19,00 €
Gesamtbetrag inkl. MwSt.   119,00 €\nIBAN DE89 3704 0044 0532 0130 00`,
    daten: {
      rechnungsnummer: 'R-7/26',
      rechnungsdatum: '2026-03-02',
      umsatzsteuer: eur(19),
      betrag: eur(119),
      iban: 'DE89370400440532013000',
    },
  },
  {
    vorlage: 'Kostenfestsetzungsbeschluss',
    text: `Landgericht Frankfurt am Main\n2-14 O 88/25\nKostenfestsetzungsbeschluss\nDie zu erstattenden Kosten werden auf 1.234,50 EUR nebst
Zinsen in Höhe von fünf Prozentpunkten über dem Basiszinssatz\nseit dem 3. Juni 2026 festgesetzt.`,
    daten: {
      gericht: 'Landgericht Frankfurt am Main',
      geschaeftsnummer: '2-14 O 88/25',
      betrag: eur(1234.5),
      zinsen_seit: '2026-06-03',
    },
  },
  {
    vorlage: 'Versicherungsschein',
    text: `Versicherungsschein\nVersicherungsschein-Nr.: PH 4471\nVersicherungsnehmer: Paul Reinholt\nBeginn: 01.01.2026\nAblauf: 01.01.2027
Jahresbeitrag inkl. 19 % Steuer: 86,40 EUR\nZahlungsweise: halbjährlich`,
    daten: {
      versicherungsnummer: 'PH 4471',
      versicherungsnehmer: 'Paul Reinholt',
      ablauf: '2027-01-01',
      beitrag: eur(86.4),
      zahlweise: 'halbjährlich',
    },
  },
  {
    vorlage: 'Personalausweis und Reisepass',
    text: 'P<D<<VON<ARNSTEDT<<HEDWIG<<<<<<<<<<<<<<<<<<<\nC5J8T27M42D<<3103142F3010024<<<<<<<<<<<<<<06',
    daten: { nachname: 'VON ARNSTEDT', dokumentnummer: 'C5J8T27M4', geburtsdatum: '1931-03-14' },
  },
])('$vorlage recognises and reads its document', ({ vorlage, text, daten }) => {
  expect(runBest(templates, aDocument(text))).toMatchObject({ vorlage, status: 'ok', daten });
});

test.each([
  'Mahnung\nRechnungsnummer: R-7/26\nBetrag inkl. Umsatzsteuer 119,00 €',
  'Anbei erhalten Sie den Kostenfestsetzungsbeschluss, mit dem 100,00 € festgesetzt sind.',
  'Versicherungsschein-Nr.: 4711\nVersicherungsnehmer: Paul Reinholt\nIhr Beitrag ändert sich zu Beginn des Jahres.',
])('a letter that only mentions such a document is left alone: %s', (text) => {
  expect(runBest(templates, aDocument(text)).status).toBe('no_template');
});
