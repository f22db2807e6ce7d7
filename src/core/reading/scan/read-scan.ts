import type { Page, Turn, Word } from '../../document/document';
import { boxOf, inverse, turnedSize, uprighting, type Pose } from '../geometry';
import { inkOf } from './blobs';
import { eraseRules, invertDarkPanels } from './clean-up';
import { evenLight, inkThreshold } from './even-light';
import { resample, type Grey } from './grey';
import { letterSized, usualHeight } from './letter-size';
import { posesOf } from './orientation';
import { baselineAt, printLinesOf } from './print-lines';
import { readLine, type Recognise } from './recognise';

export type Scan = Pick<Page, 'state' | 'turn' | 'skew' | 'words'>;

export async function readScan(image: Grey, recognise: Recognise, turn?: Turn): Promise<Scan> {
  invertDarkPanels(image);
  evenLight(image);
  const threshold = inkThreshold(image);
  const poses = posesOf(letterSized(inkOf(image, threshold).blobs, image));
  const pose = poses.find((p) => p.turn === turn) ?? poses[0];
  const words = await wordsOf(image, threshold, pose, recognise);
  return { state: words.length > 0 ? 'read' : 'blank', ...pose, words };
}

export async function readRegions(image: Grey, recognise: Recognise, turn: Turn): Promise<Word[]> {
  invertDarkPanels(image);
  evenLight(image);
  const words = await wordsOf(image, inkThreshold(image), { turn, skew: 0 }, recognise);
  return words.filter((word) => word.confidence > 0.7 && word.text.length > 1);
}

async function wordsOf(image: Grey, threshold: number, pose: Pose, recognise: Recognise): Promise<Word[]> {
  const page = resample(image, turnedSize(image, pose.turn), inverse(uprighting(image, pose)));
  let ink = inkOf(page, threshold);
  const height = usualHeight(letterSized(ink.blobs, page));
  if (height === 0) return [];
  if (eraseRules(page, ink, threshold, height)) ink = inkOf(page, threshold);
  const words: Word[] = [];
  for (const line of printLinesOf(ink.blobs, letterSized(ink.blobs, page), height)) {
    if (line.letters.length < 2 && line.capHeight < 0.8 * height) continue;
    const readings = await readLine(
      page,
      line,
      { model: 'deu', squeeze: 1, above: 0.25, below: 0.38 },
      recognise,
    );
    if (!readings.some((reading) => reading.confidence > 0.5 && /[\p{L}\p{N}]/u.test(reading.text))) continue;
    for (const { text, left, right, confidence } of readings) {
      const size = line.capHeight / 0.73;
      const top = baselineAt(line, (left + right) / 2) - 0.8 * size;
      words.push({
        text,
        box: boxOf({ left, right, top, bottom: top + size }, page),
        confidence: Math.min(0.99, confidence),
      });
    }
  }
  return words;
}
