import type { Document } from '../../document/document';
import { textOf } from '../../document/lines';
import { isNameWord } from './party';
import { FORMS_OF_ADDRESS, LEGAL_FORMS, OFFICES } from './vocabulary';
import { WORD, wordKey } from './word-key';

/** A word of the letter that could be part of a name. Titles, legal forms and small words lie in the gaps. */
export type Token = {
  key: string;
  printed: string;
  /** All that stands between the token before and this one. */
  gap: string;
  capitalised: boolean;
  /** Follows Herr, Frau or Firma. */
  addressed: boolean;
  /** Follows "./." or "gegen". */
  afterVersus: boolean;
  hasLegalForm: boolean;
  /** Follows "Sachbearbeiter", "Vorstand" or the like in its line. */
  inOffice: boolean;
  /** Stands just below the closing greeting. */
  inSignature: boolean;
  /** Part of the firm's own name or address. */
  ofFirm: boolean;
};

/** OCR reads "./." as ".I.", ".1." or "./". */
const VERSUS = /\.\s?\/\s?\.?|\/\.|(?<=\s)\.[Il1]\.|(?<!\p{L})(?:gegen|gg\.|vs?\.)(?=\s)/gu;
/** Stands in for all of those, and is no letter, so that it falls into the gap between two tokens. */
export const VERSUS_MARK = '⚖';
const HYPHENATED = /(?<=\p{Ll})[-\u00ad¬]\n(?=\p{Ll})/gu;
const GREETING = /^(?:gruss|grusse|grussen|hochachtungsvoll|sincerely|regards|faithfully)$/;
const SIGNATURE_WORDS = 8;
const OFFICE_WORDS = 10;

export function tokensOf(letter: Document, firmPhrases: readonly (readonly string[])[]): Token[] {
  const text = letter.pages
    .map(textOf)
    .join('\n\n')
    .replace(HYPHENATED, '')
    .replace(VERSUS, ` ${VERSUS_MARK}`);
  const tokens = split(text);
  markRoles(tokens);
  markFirm(tokens, firmPhrases);
  return tokens;
}

function split(text: string): Token[] {
  const tokens: Token[] = [];
  let [gapStart, addressed] = [0, false];
  for (const { 0: printed, index } of text.matchAll(WORD)) {
    const key = wordKey(printed);
    const previous = tokens.at(-1);
    if (previous && LEGAL_FORMS.has(key)) previous.hasLegalForm = true;
    addressed ||= FORMS_OF_ADDRESS.has(key);
    if (!isNameWord(key)) continue;
    const gap = text.slice(gapStart, index);
    const capitalised = /\p{Lu}/u.test(printed);
    const marks = { hasLegalForm: false, inOffice: false, inSignature: false, ofFirm: false };
    tokens.push({
      key,
      printed,
      gap,
      capitalised,
      addressed,
      afterVersus: gap.includes(VERSUS_MARK),
      ...marks,
    });
    [gapStart, addressed] = [index + printed.length, false];
  }
  return tokens;
}

function markRoles(tokens: readonly Token[]): void {
  let [officeLeft, signatureLeft] = [0, 0];
  for (const [index, token] of tokens.entries()) {
    const previous = tokens[index - 1];
    const followsOffice = previous !== undefined && OFFICES.has(previous.key);
    const endsOffice = followsOffice
      ? token.gap.includes('\n') && !token.gap.includes(':')
      : /\n| {2}| für /.test(token.gap);
    if (endsOffice || token.afterVersus || (!token.capitalised && !followsOffice)) officeLeft = 0;
    token.inOffice = officeLeft-- > 0;
    token.inSignature = signatureLeft-- > 0;
    if (OFFICES.has(token.key)) officeLeft = OFFICE_WORDS;
    if (GREETING.test(token.key)) signatureLeft = SIGNATURE_WORDS;
  }
}

/** Two words in a row mark the firm; one alone may be a client of the same surname. */
function markFirm(tokens: readonly Token[], phrases: readonly (readonly string[])[]): void {
  const pairs = new Set(phrases.flatMap((words) => words.slice(1).map((word, i) => `${words[i]} ${word}`)));
  for (const [index, token] of tokens.entries()) {
    const next = tokens[index + 1];
    if (next && pairs.has(`${token.key} ${next.key}`)) token.ofFirm = next.ofFirm = true;
  }
}
