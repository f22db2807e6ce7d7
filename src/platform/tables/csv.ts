import Papa from 'papaparse';
import { guessMapping, type Rows } from '../../core/matters/table/columns';
import { fail, succeed, type Outcome } from '../../core/outcome';

const SEPARATORS = [';', '\t', ',', '|'];
const SAMPLE_ROWS = 60;
/** Excel's own way to name the separator, in a first line. */
const STATED_SEPARATOR = /^"?sep=(.)"?[^\S\n]*(?=\n)/i;

export function readCsv(name: string, content: string): Outcome<Rows> {
  const lines = content.replace(/\r\n?/g, '\n');
  const text = lines.replace(STATED_SEPARATOR, '');
  const delimiter = STATED_SEPARATOR.exec(lines)?.[1] ?? likeliestSeparator(text);
  const { data, errors } = parse(text, delimiter);
  const broken = errors.find(({ type }) => type === 'Quotes');
  // An open quotation mark swallows the rows after it, and their matters would be missing unnoticed.
  if (!broken) return succeed(data);
  return fail(
    'anfuehrungszeichen',
    `${name}, Zeile ${(broken.row ?? 0) + 1}: Ein Anführungszeichen wird nicht richtig geschlossen.`,
  );
}

function parse(text: string, delimiter: string, preview = 0): Papa.ParseResult<string[]> {
  // People put a blank after the separator, which would make the quotation mark behind it part of the text.
  const tight = text.replaceAll(`${delimiter} "`, `${delimiter}"`);
  const result = Papa.parse<string[]>(text, { delimiter, newline: '\n', preview });
  const isPadded = tight !== text && result.data.some((row) => row.some((cell) => cell.startsWith(' "')));
  return isPadded ? Papa.parse<string[]>(tight, { delimiter, newline: '\n', preview }) : result;
}

/** Papa's own guess is misled by title rows and by the commas in names. Known headings are a better sign. */
function likeliestSeparator(text: string): string {
  const scores = SEPARATORS.map((separator) => {
    const rows = parse(text, separator, SAMPLE_ROWS).data;
    const known = guessMapping(rows).roles.filter(Boolean).length;
    return known * SAMPLE_ROWS + rows.filter((row) => row.length > 1).length;
  });
  return SEPARATORS[scores.indexOf(Math.max(...scores))] ?? ';';
}
