// Each pattern is tried on folded text: lower case, umlauts spelt out.

export const LAWYERS = /rechtsanw|kanzlei|anwalt|anwaelt|sozietaet/;

/** What ends the post of a court or an authority in place of a greeting. */
export const ATTESTATION =
  /^(?:auf anordnung|beglaubigt$|gez\.|im auftrag$)|maschinell erstellt|ohne unterschrift gueltig/m;

export const RUBRUM = /^(?:im namen des volkes|(?:nicht)?oeffentliche sitzung|verkuendet am)/;

/** Tried without blanks, for headings are often letter-spaced. */
export const HEADING =
  /^(?:(?:beglaubigte|einfache|vollstreckbare)?(?:abschrift|ausfertigung)|\w*(?:urteil|beschluss|bescheid|rechnung|mahnung|gutachten|protokoll|ladung|strafbefehl|anklageschrift|vollmacht|kurzmitteilung|telefax))$/;

export const ENCLOSURE_HEADING =
  /^(?:anlage|anhang|beiblatt|merkblatt|annex|appendix|enclosure|exhibit|empfangsbekenntnis|rueckantwort|antwort(?:schreiben|bogen|formular)|recht\w+belehrung|(?:wichtige |allgemeine )?hinweise|fortsetzung)(?:\b|\d)/;

export const ANNOUNCEMENT =
  /\b(?:anlagen?|anbei|beigefuegt\w*|anliegend\w*|beiliegend\w*|(?:ueber)?senden? (?:ich|wir)|uebersandt|ueberreichen?|erhalten sie|enclos\w+|attached)\b/;

/** Words that follow "Herr" or "./." and are nobody's name. */
export const NO_NAME =
  /^(?:kolleg|rechtsanw|richter|notar|herr|frau|vorsitz|ihre|stadt|land$|firma|zahlung|beklagt|klager|antrags)/;
