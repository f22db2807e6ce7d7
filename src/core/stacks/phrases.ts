// Each pattern is tried on folded text: lower case, umlauts spelt out.

export const SALUTATION =
  /^(?:sehr\s?.{0,2}ehrt|guten (?:tag|morgen|abend)|hallo\b|liebe[rs]? \S+.{0,30}[,!]$|werte[r]? |dear\b|moin\b|gruess gott)/;

export const CLOSING =
  /^(?:(?:mit )?(?:freundlich|best|herzlich|kollegial|viel|lieb)\w* (?:\w+ ){0,2}gr\w{1,3}(?:ss|b)|hochachtungsvoll|yours \w+|(?:kind|best) regards|sincerely|auf anordnung|beglaubigt$|gez\.|im auftrag$)|maschinell erstellt|ohne unterschrift gueltig/;

export const LETTERHEAD =
  /\b(?:gmbh|ag|kg|mbb|llp|ltd|e\. ?v\.|postfach|telefon|tel\.|telefax|www\.)|gericht\b|amt\b|anwaltschaft|rechtsanwaelte|notar|versicherung|kasse\b|bank\b|^stadt |praesidium|jobcenter|agentur|ministerium|verwaltung\b|kammer\b/;

export const LABEL =
  /^(?:(?:ihre?|unsere?|mein) (?:zeichen|nachricht|schreiben|ansprechpartner)|(?:akten|geschaefts|kassen)zeichen|\w*(?:nummer|-nr|nr\.)|az\b|datum|durchwahl|telefon|bearbeiter|sachbearbeit|(?:your|our) ref|date\b|(?:von|an|gesendet|betreff|from|to|sent|subject):)/;

export const RUBRUM =
  /^(?:im namen des volkes|in (?:dem|der) (?:\S+ ){0,2}\S*(?:rechtsstreit|verfahren|sache)\b|(?:nicht)?oeffentliche sitzung|verkuendet am)/;

/** Tried without blanks, for headings are often letter-spaced. */
export const HEADING =
  /^(?:(?:beglaubigte|einfache|vollstreckbare)?(?:abschrift|ausfertigung)|\w*(?:urteil|beschluss|bescheid|rechnung|mahnung|gutachten|protokoll|ladung|strafbefehl|anklageschrift|vollmacht|kurzmitteilung|telefax))$/;

export const ENCLOSURE_HEADING =
  /^(?:anlage|anhang|beiblatt|merkblatt|annex|appendix|enclosure|exhibit|empfangsbekenntnis|rueckantwort|antwort(?:schreiben|bogen|formular)|recht\w+belehrung|(?:wichtige |allgemeine )?hinweise|fortsetzung)(?:\b|\d)/;

export const ANNOUNCEMENT =
  /\b(?:anlagen?|anbei|beigefuegt\w*|anliegend\w*|beiliegend\w*|(?:ueber)?senden? (?:ich|wir)|uebersandt|ueberreichen?|erhalten sie|enclos\w+|attached)\b/;

/** Words that follow "Herr" or "gegen" and are nobody's name. */
export const NO_NAME =
  /^(?:kolleg|rechtsanw|richter|notar|herr|frau|vorsitz|ihre|stadt|land$|firma|zahlung|beklagt|klaeger|antrags)/;
