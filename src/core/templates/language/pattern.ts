import { type AST, RegExpParser, visitRegExpAST } from '@eslint-community/regexpp';

/** `(?:\s+\S+){0,3}` ends soon whatever the text; with more rounds than this the ways to split it explode. */
const HARMLESS_ROUNDS = 5;

/** Why a template may not use this regular expression, or null. */
export function patternFault(source: string): string | null {
  let tree: AST.Pattern;
  try {
    new RegExp(source, 'u');
    tree = new RegExpParser().parsePattern(source, 0, source.length, { unicode: true });
  } catch {
    return `„${source}“ ist kein gültiger regulärer Ausdruck. Prüfen Sie die Klammern; \\ darf nur vor Sonderzeichen stehen, nicht vor - oder einem Leerzeichen.`;
  }
  const nested = nestedRepetition(tree);
  return (
    nested && `Verschachtelte Wiederholungen wie „${nested}“ sind nicht erlaubt: Sie können endlos rechnen.`
  );
}

function nestedRepetition(tree: AST.Pattern): string | null {
  const around: AST.Quantifier[] = [];
  let found: string | undefined;
  visitRegExpAST(tree, {
    onQuantifierEnter(inner) {
      if (repeatsFreely(inner, 1))
        found ??= around.find((outer) => repeatsFreely(outer, HARMLESS_ROUNDS))?.raw;
      around.push(inner);
    },
    onQuantifierLeave: () => void around.pop(),
  });
  return found ?? null;
}

function repeatsFreely({ min, max }: AST.Quantifier, beyond: number): boolean {
  return max > beyond && max > min;
}
