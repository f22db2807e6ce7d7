import { VERSUS_MARK, type Token } from './tokens';
import { CASE_WORDS, PARTY_ROLES } from './vocabulary';

export function standsInCaption(tokens: readonly Token[], first: number, last: number): boolean {
  const [before, after] = [tokens[first - 1], tokens[last + 1]];
  // "Anspruch gegen Roth" is no caption, but nothing tells it from "Lang gegen Roth".
  return Boolean(
    followsRole(tokens, first) ||
    (tokens[first]?.afterVersus && before?.capitalised) ||
    (after?.afterVersus && after.capitalised && !/[.:;]\s/.test(after.gap.split(VERSUS_MARK)[0] ?? '')),
  );
}

/** "Ihre Mandantin, Frau Roth" and "Kläger: Roth", but not "dem Kläger Kosten". */
function followsRole(tokens: readonly Token[], at: number): boolean {
  const [before, token] = [tokens[at - 1], tokens[at]];
  if (!before || !token || !PARTY_ROLES.has(before.key) || token.gap.includes('\n')) return false;
  return token.gap.includes(':') || (before.key.startsWith('mandant') && token.addressed);
}

/** Whether the word at `at` is part of somebody's full name, and so no bare surname. */
export function isOtherPerson(tokens: readonly Token[], at: number): boolean {
  return isFirstName(tokens, at) || hasFirstName(tokens, at);
}

/** "Ludwig" in "Herr Ludwig Roth". */
export function isFirstName(tokens: readonly Token[], at: number): boolean {
  const [token, after] = [tokens[at], tokens[at + 1]];
  return Boolean(
    (token?.addressed || token?.afterVersus || followsRole(tokens, at)) &&
    after?.capitalised &&
    after.gap === ' ',
  );
}

export function hasFirstName(tokens: readonly Token[], at: number): boolean {
  const before = tokens[at - 1];
  if (!before?.capitalised || tokens[at]?.gap !== ' ') return false;
  return !CASE_WORDS.has(before.key) && !PARTY_ROLES.has(before.key) && !/\d/.test(before.key);
}
