import { right } from '../../document/box';
import type { Line } from '../../document/lines';

/**
 * Whose number a label announces: the firm's, the sender's for this case, the sender's for a
 * person (which outlasts any one case), or anybody's.
 */
export type Label = 'ours' | 'theirs' | 'personal' | 'neutral';

const SIGN = String.raw`(?:(?:akten|geschäfts|kanzlei)?-?zeichen|az|gz|gesch\.?-?\s?z|ref(?:erenz|erence)?|akte|akten-?(?:nummer|nr)|vorgang|file|matter)`;
const NUMBER = String.raw`[\s.-]*(?:nummer|nr|no|number|id)`;

const OURS = [
  // OCR reads the capital I of "Ihr" as l, 1 or a bar.
  String.raw`(?:[il1|]hr(?:e[mnrs]?)?|your|dortige[mnrs]?|dort\.)\s*${SIGN}(?:${NUMBER})?`,
  String.raw`${SIGN}\.?\s+(?:des|der)\s+(?:empfängers|(?:prozess|verfahrens)?bevollmächtigten|kanzlei|rechtsanwalts|verteidigers)`,
  String.raw`(?:kanzlei|anwalts)-?(?:akten)?(?:zeichen|az)`,
];
const THEIRS = [
  String.raw`(?:unser(?:e[mnrs]?)?|uns\.|mein(?:e[mnrs]?)?|our|my|hiesige[mnrs]?)\s*${SIGN}(?:${NUMBER})?`,
  String.raw`(?:rechnung|schaden|auftrag|bestell|beleg|gutachten|urkunde|angebot|lieferschein|leistung|invoice|claim|order)\p{L}*(?:${NUMBER})?`,
  String.raw`(?:ur|uvz|re|rg)${NUMBER}|kassenzeichen|heft|ausgabe|kw|drucksache|saison`,
];
const PERSONAL = [
  String.raw`(?:kunden|kd|steuer|st|mitglieds?|versicherten|versicherungs(?:schein)?|vs|policen?|vertrags|konto|personal|mieter|mandanten|debitoren|partner|betriebs|beitrags|bg|kindergeld|renten(?:versicherungs)?|identifikations|ust|customer|account|policy|tax)${NUMBER}`,
  String.raw`iban|idnr|versicherungsschein|police|bedarfsgemeinschaft|kundenkonto|vertragskonto|kennzeichen`,
];
const NEUTRAL = [String.raw`${SIGN}(?:${NUMBER})?|geschäfts${NUMBER}`];

/** What may stand between a label and its number. */
const FILLER = String.raw`(?:\s*\([^)]{0,30}\))?[\s.:;,#–-]*(?:(?:lautet|ist)[\s:]+)?`;
/** Some firms put the clerk's initials first. */
const INITIALS = String.raw`(?:\p{L}{2,3}[ /-])?`;

const PATTERNS = (
  [
    ['ours', OURS, INITIALS],
    ['personal', PERSONAL, ''],
    ['theirs', THEIRS, ''],
    ['neutral', NEUTRAL, ''],
  ] as const
).map(([label, spellings, prefix]) => {
  const words = String.raw`(?<!\p{L})(?:${spellings.join('|')})(?!\p{L})`;
  return {
    label,
    atEnd: new RegExp(`${words}${FILLER}${prefix}$`, 'iu'),
    atStart: new RegExp(`^${words}`, 'iu'),
  };
});

const LONGEST_LABEL = 70;

/** The label that `text` ends with. */
export function labelEnding(text: string): Label | null {
  const end = text.slice(-LONGEST_LABEL);
  return PATTERNS.find(({ atEnd }) => atEnd.test(end))?.label ?? null;
}

/** The label in `line` that heads the column beginning at `x`, as in a DIN 5008 reference line. */
export function labelHeading(line: Line, x: number): Label | null {
  const first = line.words.find(({ word }) => right(word.box) > x);
  if (!first || Math.abs(first.word.box.x - x) > COLUMN_TOLERANCE) return null;
  const [heading = ''] = line.text.slice(first.start).split('  ');
  if (/\d\d/.test(heading)) return null;
  return PATTERNS.find(({ atStart }) => atStart.test(heading))?.label ?? null;
}

const COLUMN_TOLERANCE = 0.03;

const STATED_AS_OURS = new RegExp(
  String.raw`(?<!\p{L})(?:${OURS.join('|')})(?!\p{L})${FILLER}(?<value>\S*\d\S*)`,
  'giu',
);

/** Whatever follows "Ihr Zeichen" and its kin, be it in the list of matters or not. */
export function valuesLabelledOurs(line: string): string[] {
  return Array.from(line.matchAll(STATED_AS_OURS), (match) => match.groups?.value ?? '');
}
