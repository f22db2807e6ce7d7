import type { Grey } from './grey';
import { placeWords, type Span } from './place-words';
import { viewOf, type Lens, type Strip } from './strip';

export type Language = 'deu' | 'eng';

/** `mrz` is the English model, held to the alphabet of machine-readable zones. */
export type Model = Language | 'mrz';

export type Guess = { text: string; confidence: number };

/** The OCR engine: the words in an image that holds one line. */
export type Recognise = (line: Grey, model: Model) => Promise<Guess[]>;

/** A word as it was read, and where along its strip it stands. */
export type Reading = Guess & Span;

export type Look = Lens & { model: Model };

export function signsIn({ signs }: Strip, { left, right }: Span): Strip['signs'] {
  return signs.filter((sign) => sign.left >= left && sign.right <= right);
}

export async function readSpan(
  strip: Strip,
  span: Span,
  look: Look,
  recognise: Recognise,
): Promise<Reading[]> {
  const signs = signsIn(strip, span);
  if (signs.length === 0) return [];
  const guesses = await recognise(viewOf(strip, span, look), look.model);
  const places = placeWords(
    guesses.map((guess) => guess.text),
    signs,
  );
  return guesses.map((guess, index) => ({ ...guess, ...(places[index] ?? span) }));
}
