import type { Finding } from '../draft';
import type { Layout } from '../layout/letter-layout';
import { placeOf, slice } from '../text/passage';
import { find } from '../text/search';
import { kindNamedIn, titleOfSubject } from '../title';
import { KINDS_BY_WORDING } from '../vocabulary/kinds';

/** A letter says what it is in its first sentences. */
const OPENING_LENGTH = 600;
const CONFIDENCE_OF_WORDING = 0.6;

/** The kind that the subject names, else the kind that the wording shows, else the subject in short. */
export function titleFindings({ body }: Layout, subject: Finding | undefined): Finding[] {
  const opening = slice(body, 0, OPENING_LENGTH);
  const byWording = KINDS_BY_WORDING.flatMap(({ title, names }) => {
    const span = find(opening, names);
    const place = span && placeOf(slice(opening, span.start, span.end));
    return place ? [{ value: title, confidence: CONFIDENCE_OF_WORDING, place }] : [];
  }).slice(0, 1);
  if (!subject) return byWording;
  const bySubject = { ...subject, value: titleOfSubject(subject.value) };
  return kindNamedIn(subject.value)
    ? [bySubject]
    : [
        ...byWording,
        {
          ...bySubject,
          confidence: Math.min(subject.confidence, byWording.length > 0 ? CONFIDENCE_OF_WORDING - 0.1 : 1),
        },
      ];
}
