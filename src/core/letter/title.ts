import { collapseBlanks } from '../values/fold';
import { closedUp, find, findAll, has, type Span } from './text/search';
import { KIND_ENDINGS, KIND_WORD, KINDS } from './vocabulary/kinds';

const REPLY_PREFIXES = /^(?:(?:AW|RE|WG|FWD?|Antw|Betr(?:eff|\.)?|hier|neu)\s*:\s*)+/i;
const CASE_PREFIX = /^(?:in (?:dem|der) )?(?:\S*(?:sache|sachen|verfahren|streit)) (?=.+ (?:\.\/\.|gegen) )/i;
const POSSESSIVE = /^(?:Ihre?|Unsere?|Meine?) (?=\p{Lu})/u;

/** A title must not end in one of these, or in what is left of a reference. */
const LOOSE_END = /(?: (?:\p{Ll}\S*|[^\p{L}\d\s]+|Ihre?[mnrs]?|Nr\.?|Az\.?:?|Dr\.|Herrn?|Frau)|[\s,;:–-])+$/u;

/** A kind that is only referred to, as in "Ihr Antrag vom" or "gegen den Bescheid", is not the letter's own. */
const REFERRED_TO =
  /(?:^|\s)(?:Ihr(?:e[mnrs]?)?|de[mnrs]|die|das|eine[mnrs]?|zu[mr]?|auf|wegen|nach|gegen|aus) $/i;

/** The kind of document that a heading or subject names, if any. */
export function kindNamedIn(heading: string): string | null {
  const passage = { text: closedUp(heading), tokens: [] };
  const isOwn = ({ start, end }: Span): boolean =>
    !REFERRED_TO.test(passage.text.slice(0, start)) && !/^ (?:vom|v\.) /.test(passage.text.slice(end));
  const known = KINDS.flatMap(({ title, names }) =>
    findAll(passage, names).map((span) => ({ ...span, title })),
  );
  const compounds = findAll(passage, KIND_WORD).map((span) => ({
    ...span,
    title: capitalised(passage.text.slice(span.start, span.end)),
  }));
  return [...known, ...compounds].filter(isOwn).sort((a, b) => a.start - b.start)[0]?.title ?? null;
}

/** The kind that the subject names, else its first part. */
export function titleOfSubject(subject: string): string {
  const [first = ''] = collapseBlanks(subject)
    .replace(REPLY_PREFIXES, '')
    .split(/ – |, | \(/);
  return (
    kindNamedIn(subject) ?? first.replace(CASE_PREFIX, '').replace(POSSESSIVE, '').replace(' ./. ', ' gegen ')
  );
}

/** At most `maxLength` characters: the title itself, else its usual short form, else cut at a word. */
export function shortTitle(title: string, maxLength: number): string {
  const whole = collapseBlanks(title);
  if (whole.length <= maxLength) return whole;
  const shortened = withShortForms(whole);
  if (shortened.length <= maxLength) return shortened;
  const lastBlank = shortened.lastIndexOf(' ', maxLength);
  const cut = shortened.slice(0, Math.max(lastBlank, 0)).replace(LOOSE_END, '');
  return cut || shortWord(shortened.split(' ')[0] ?? '', maxLength);
}

function withShortForms(title: string): string {
  const passage = { text: title, tokens: [] };
  const kind = KINDS.find(({ short, names }) => short && has(passage, names));
  const span = kind && find(passage, kind.names);
  if (!span) return title;
  return title.slice(0, span.start) + kind.short + title.slice(span.end).replace(/^\p{L}+/u, '');
}

/** A compound that is too long keeps the part that says what it is. */
function shortWord(word: string, maxLength: number): string {
  if (word.length <= maxLength) return word;
  const ending = findAll({ text: word, tokens: [] }, KIND_ENDINGS).find(({ end }) => end === word.length);
  const rest = ending ? word.slice(ending.start) : word.slice(word.lastIndexOf('-') + 1);
  return rest !== '' && rest.length <= maxLength
    ? capitalised(rest)
    : word.slice(0, maxLength).toWellFormed();
}

function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1).toLowerCase();
}
