/** The commonest letter pairs of German and English. They make up over half of any prose in either. */
const COMMON_PAIRS = new Set(
  `en er ch de ei te in nd ie ge st ne be es un re an he au ng se it di ic sc le da ns is ra el li as ht
   ti al or ar ve ri we me on at rt ss ta ni si nt et ma us ll th ha to ou ed of ro co la na ur eh ig ag`.split(
    /\s+/,
  ),
);

/** Lists of names reach a third. Letters that stand for other letters reach about a tenth. */
const LEAST_COMMON_SHARE = 0.2;
const FEWEST_PAIRS_TO_JUDGE = 30;
const MOST_ODD_SHARE = 0.2;

/** Control codes, private-use signs, and the signs that glyph numbers turn into when read as Latin-1. */
const ODD = /[\p{Cc}\p{Co}\p{Cn}\ufffd!"#$%&\\^`{}~¡¢¤¥¦ª¬¯±µ¶¸¹º¿ÐÞðþ]/gu;

/** Whether the text drawn in one font is the text that a person sees. */
export function isSound(text: string): boolean {
  const signs = text.replace(/[ \t\n\r\u00a0]/g, '');
  const unmapped = signs.match(/[\p{Cc}\p{Co}\p{Cn}\ufffd]/gu)?.length ?? 0;
  if (unmapped > signs.length * MOST_ODD_SHARE) return false;
  if (signs.length >= 20 && (signs.match(ODD)?.length ?? 0) > signs.length * MOST_ODD_SHARE) return false;
  const pairs = [...signs.toLowerCase().matchAll(/(?=((\p{Script=Latin})(?!\2)\p{Script=Latin}))/gu)];
  const common = pairs.filter(([, pair = '']) => COMMON_PAIRS.has(pair)).length;
  return (
    pairs.length < FEWEST_PAIRS_TO_JUDGE || common >= pairs.length * LEAST_COMMON_SHARE || isSpeakable(signs)
  );
}

/** Any other language in Latin letters: most are small, and over a third are vowels. */
function isSpeakable(signs: string): boolean {
  const count = (kind: RegExp): number => signs.normalize('NFD').match(kind)?.length ?? 0;
  const small = count(/\p{Ll}/gu);
  return small > 0.7 * signs.length && count(/[aeiouyı]/g) > 0.36 * small;
}
