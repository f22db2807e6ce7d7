import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, join, parse } from 'node:path';

/** Optional: scans in scan/, and the same letters with a text layer in digital/. */
const CORPUS = process.env.POSTSTELLE_CORPUS ?? '../shared/corpus/post';

type Letter = { digital: string; scan: string; scan_art: string; seiten: number };

export function corpusLetters(): Letter[] {
  const list = join(CORPUS, 'truth.json');
  const letters = existsSync(list) ? (JSON.parse(readFileSync(list, 'utf8')) as Letter[]) : [];
  return letters.map((letter) => ({
    ...letter,
    digital: join(CORPUS, letter.digital),
    scan: join(CORPUS, letter.scan),
  }));
}

/** The corpus's first clean and bitonal scans that make up so many pages. */
export function ordinaryScans(pages: number): string[] {
  let missing = pages;
  return corpusLetters()
    .filter(({ scan_art: kind }) => kind === 'sauber' || kind === 'bitonal')
    .filter(({ seiten }) => (missing -= seiten) + seiten > 0)
    .map(({ scan }) => scan);
}

export function digitalTwinOf(scan: string): string | undefined {
  const twin = join(dirname(scan), '../digital', `${parse(scan).name}.pdf`);
  return basename(dirname(scan)) === 'scan' && existsSync(twin) ? twin : undefined;
}

const wordsOf = (text: string) =>
  text
    .normalize('NFKC')
    .split(/\s+/)
    .map((word) => word.replace(/^[^\p{L}\p{N}§]+|[^\p{L}\p{N}§]+$/gu, ''))
    .filter(Boolean);

/**
 * In per cent of the true words, regardless of their order and of the punctuation at their edges. The error rate
 * counts for each letter the larger of missed and surplus words; stamps and logos, which no twin has, are surplus.
 */
export function wordErrors(read: readonly string[], truths: readonly string[]) {
  let [words, missed, errors] = [0, 0, 0];
  truths.forEach((truth, index) => {
    const surplus = wordsOf(read[index] ?? '');
    const wanted = wordsOf(truth);
    const lacking = wanted.filter(
      (word) => !surplus.includes(word) || !surplus.splice(surplus.indexOf(word), 1),
    );
    words += wanted.length;
    missed += lacking.length;
    errors += Math.max(lacking.length, surplus.length);
  });
  return { rate: (100 * errors) / words, missed: (100 * missed) / words };
}
