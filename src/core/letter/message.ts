import type { IsoDate } from '../values/date';

/** What the envelope of a beA message or an e-mail says. */
export type Message = {
  kind: 'xjustiz' | 'email';
  /** Every document that the envelope names, whether or not it came along. */
  dokumente: readonly string[];
  eeb: boolean;
  absender_code: string | null;
  /** Each value with the XML element or mail header that proves it. */
  values: {
    absender?: Stated;
    datum_schreiben?: Stated<IsoDate>;
    aktenzeichen_fremd?: Stated;
    aktenzeichen_eigen?: Stated;
    betreff?: Stated;
  };
};

export type Stated<Value = string> = { value: Value; element: string };
