import { chain, scaling, type Matrix } from '../geometry';
import { histogramOf, resample, shadeAt, shrink, WHITE, type Grey } from './grey';
import { placeWords, type Span } from './place-words';
import { baselineAt, type PrintLine } from './print-lines';

export type Model = 'deu' | 'eng' | 'mrz';

export type Guess = { text: string; confidence: number };

/** A word as the engine read it, and where along its line it stands. */
export type Reading = Guess & Span;

/** The OCR engine: reads an image that holds one line. */
export type Recognise = (line: Grey, model: Model) => Promise<Guess[]>;

/** How a line is shown to the engine. */
export type Lens = {
  model: Model;
  /** The engine's time grows with the width, so narrower letters are read sooner. */
  squeeze: number;
  /** Room above the capitals and below the baseline, in cap heights. */
  above: number;
  below: number;
};

/** The height that the models work at; they scale anything else. */
const STRIP_HEIGHT = 48;
const SIDE_MARGIN = 0.4;
const INK_SHADE = 150;

/** Reads the line between its `left` and `right`, and gives the words' places in the page's pixels. */
export async function readLine(
  page: Grey,
  line: PrintLine,
  lens: Lens,
  recognise: Recognise,
): Promise<Reading[]> {
  const { capHeight } = line;
  const down = (capHeight * (1 + lens.above + lens.below)) / STRIP_HEIGHT;
  const across = down / lens.squeeze;
  const left = line.left - SIDE_MARGIN * capHeight;
  const top = baselineAt(line, left) - capHeight * (1 + lens.above);
  const width = Math.ceil((line.right + SIDE_MARGIN * capHeight - left) / across);
  const strip = withFullContrast(cutOut(page, width, [across, across * line.slope, 0, down, left, top]));
  const guesses = await recognise(strip, lens.model);
  const ink = inkSpans(strip, lens).map((span) => ({
    left: left + span.left * across,
    right: left + span.right * across,
  }));
  const within = ink.filter((span) => span.right > line.left && span.left < line.right);
  const places = placeWords(
    guesses.map((guess) => guess.text),
    within.length > 0 ? within : [line],
  );
  return guesses.map((guess, index) => ({
    ...guess,
    ...(places[index] ?? { left: line.left, right: line.right }),
  }));
}

/** The columns that have ink between the top of the capitals and the baseline. */
function inkSpans({ width, data }: Grey, { above, below }: Lens): Span[] {
  const rowAt = (capHeights: number): number => Math.round((STRIP_HEIGHT * capHeights) / (1 + above + below));
  const [top, bottom] = [rowAt(above), rowAt(above + 1.05)];
  const spans: Span[] = [];
  for (let x = 0; x < width; x++) {
    let y = top;
    while (y < bottom && (data[y * width + x] ?? WHITE) > INK_SHADE) y++;
    if (y === bottom) continue;
    const last = spans.at(-1);
    if (last?.right === x) last.right += 1;
    else spans.push({ left: x, right: x + 1 });
  }
  return spans;
}

/** Large print is sampled finely and then shrunk, so that no thin stroke falls between two samples. */
function cutOut(page: Grey, width: number, toPage: Matrix): Grey {
  const factor = Math.min(4, Math.max(1, Math.round(toPage[0])));
  const fine = { width: width * factor, height: STRIP_HEIGHT * factor };
  return shrink(resample(page, fine, chain(scaling(1 / factor), toPage)), factor);
}

function withFullContrast(strip: Grey): Grey {
  const histogram = histogramOf(strip, 1);
  const [ink, paper] = [shadeAt(histogram, 0.02), shadeAt(histogram, 0.6)];
  const shades = Uint8ClampedArray.from(
    histogram,
    (_, shade) => (WHITE * (shade - ink)) / Math.max(30, paper - ink),
  );
  return { ...strip, data: strip.data.map((shade) => shades[shade] ?? WHITE) };
}
