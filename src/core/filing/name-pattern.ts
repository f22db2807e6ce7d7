import { safeName } from './safe-name';

export const DEFAULT_PATTERN = '{datum} - {titel}';

/** Besides these, `{feld:NAME}` is a template's field. */
export const PLACEHOLDERS = {
  datum: 'Datum des Schreibens',
  titel: 'Kurzer Titel',
  absender: 'Absender',
  betreff: 'Betreff',
  aktenzeichen_eigen: 'Unser Zeichen, wie gedruckt',
  aktenzeichen_fremd: 'Zeichen des Absenders',
  eingangsdatum: 'Eingangsdatum',
  zustelldatum: 'Zustelldatum',
  nummer: 'Nummer im Postbuch',
  az: 'Aktenzeichen der Akte',
  mandant: 'Mandant',
  gegenseite: 'Gegenseite',
  anwalt: 'Anwältin oder Anwalt',
  ordner: 'Ordner der Akte',
} as const;

export type NameValues = Record<keyof typeof PLACEHOLDERS, string | null> & {
  felder: Readonly<Record<string, string>>;
};

const PLACEHOLDER = /\{([^{}]*)\}/g;
const SEPARATOR = /[/\\]/;
const FIELD_PREFIX = 'feld:';
const NO_VALUE = 'unzugeordnet';
const MAX_PATH_LENGTH = 170;

/** Why the pattern cannot be used, or null. */
export function patternProblem(pattern: string): string | null {
  for (const [placeholder, name = ''] of pattern.matchAll(PLACEHOLDER)) {
    const known = Object.hasOwn(PLACEHOLDERS, name) || /^feld:[a-z][a-z0-9_]*$/.test(name);
    if (!known) return `Den Platzhalter ${placeholder} gibt es nicht.`;
  }
  const literal = pattern.replace(PLACEHOLDER, 'x');
  const [illegal] = /["*:<>?|{}]/.exec(literal) ?? [];
  if (illegal) return `Das Zeichen ${illegal} ist in einem Dateinamen nicht erlaubt.`;
  if (literal.split(SEPARATOR).some((part) => /^[ .]*$/.test(part))) {
    return 'Jeder Ordner und die Datei brauchen einen Namen innerhalb des Zielordners.';
  }
  return null;
}

/** A path inside the target, without extension. Only the pattern and the matter's `ordner` can make folders. */
export function fillPattern(pattern: string, values: NameValues): string {
  const parts = pattern
    .replace(/\.pdf$/i, '')
    .replace(PLACEHOLDER, (_, name: string) => {
      const value = valueFor(name, values)?.trim() || NO_VALUE;
      return name === 'ordner' ? value : value.split(SEPARATOR).join('-');
    })
    .split(SEPARATOR)
    .map((part) => safeName(part, ''))
    .filter((part) => part !== '');
  return fitted(parts.length > 0 ? parts : [NO_VALUE]).join('/');
}

function valueFor(name: string, values: NameValues): string | null {
  if (!name.startsWith(FIELD_PREFIX)) return values[name as keyof typeof PLACEHOLDERS];
  const field = name.slice(FIELD_PREFIX.length);
  return Object.hasOwn(values.felder, field) ? (values.felder[field] ?? null) : null;
}

/** Cuts the longest parts first, until the whole path is short enough for Windows. */
function fitted(parts: readonly string[]): readonly string[] {
  let cut = parts;
  for (let most = 75; most > 10 && cut.join('/').length > MAX_PATH_LENGTH; most -= 5) {
    cut = parts.map((part) => safeName(part, NO_VALUE, most));
  }
  return cut;
}
