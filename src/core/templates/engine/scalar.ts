import type { Passage } from '../../document/passage';
import type { Column } from '../schema';
import { showValue } from '../value';
import { checkDigitHolds, failedCheck } from './checks';
import { TYPES } from './normalise';
import { captured, compile } from './patterns';
import {
  CONFIDENCE_WITH_CHECK_DIGIT,
  FACTOR,
  isOcr,
  meanConfidence,
  missing,
  quote,
  type Reading,
} from './reading';

export type ScalarRules = Pick<Column, 'typ' | 'muster' | 'pruefung' | 'werte'>;

/** Takes text through `muster`, normalisation and `pruefung`. A derived value brings its own confidence. */
export function readScalar(passage: Passage, rules: ScalarRules, inherited?: number): Reading {
  const { typ, muster, pruefung = {}, werte } = rules;
  const raw = muster ? narrow(passage, muster) : passage;
  if (!raw?.text.trim()) return missing(`Das Muster passt nicht auf ${quote(passage.text)}.`);
  const base = inherited ?? meanConfidence(raw);
  const read = TYPES[typ].read(raw.text, { ocr: isOcr(raw), werte });
  if (!read) {
    const failure = `${quote(raw.text)} enthält ${TYPES[typ].lacks}.`;
    return { state: 'found', raw, value: null, confidence: base * FACTOR.unreadable, failure, notes: [] };
  }
  const { value } = read;
  const checkDigits = [read.checkDigit, checkDigitHolds(value, pruefung)];
  const wrongDigit = checkDigits.includes(false);
  const failure = wrongDigit
    ? `${typ === 'iban' ? 'Länge oder Prüfziffer' : 'Die Prüfziffer'} von ${quote(showValue(value))} stimmt nicht.`
    : failedCheck(value, pruefung);
  const sure = checkDigits.includes(true) && !wrongDigit ? Math.max(base, CONFIDENCE_WITH_CHECK_DIGIT) : base;
  const notes = read.mended
    ? [`OCR-Verwechslung korrigiert: ${quote(raw.text)} gelesen als ${quote(showValue(value))}`]
    : [];
  return {
    state: 'found',
    raw,
    value,
    confidence: failure ? sure * FACTOR.failedCheck : sure,
    failure,
    notes,
  };
}

function narrow(passage: Passage, muster: string): Passage | null {
  const match = compile(muster, 'd').exec(passage.text);
  return match && captured(passage, match);
}
