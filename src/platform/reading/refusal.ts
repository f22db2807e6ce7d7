import type { ForeignKind, ContainerKind } from '../../core/document/file-kind';
import type { Limits, ReadProblemCode } from '../../core/document/limits';
import { fail, type Outcome } from '../../core/outcome';

/** Carries a reason out of a decoder, to where it becomes an outcome that names the file. */
export class Refusal extends Error {
  constructor(
    readonly code: ReadProblemCode,
    predicate: string,
  ) {
    super(predicate);
  }

  about(fileName: string): Outcome<never, ReadProblemCode> {
    return fail(this.code, `„${fileName}“ ${this.message}`);
  }
}

const RAISE_LIMIT = 'oder erhöhen Sie die Grenze in den Einstellungen.';

const FOREIGN: Record<ForeignKind | ContainerKind, string> = {
  empty: 'ist leer (0 Byte). Bitte scannen oder speichern Sie das Schreiben noch einmal.',
  heic: 'ist ein HEIC-Foto, das der Browser nicht öffnen kann. Bitte speichern Sie es als JPEG oder PDF (am iPhone: Einstellungen, Kamera, Formate, „Maximale Kompatibilität“).',
  office: 'ist eine Office-Datei. Bitte speichern Sie sie als PDF, oder legen Sie sie von Hand ab.',
  markup: 'ist eine HTML- oder XML-Datei. Bitte drucken Sie sie als PDF, oder legen Sie sie von Hand ab.',
  unknown:
    'hat ein unbekanntes Format. Gelesen werden PDF, JPEG, PNG, WebP, TIFF und Text. Bitte speichern Sie die Datei als PDF, oder legen Sie sie von Hand ab.',
  zip: 'ist ein Archiv und hat keine eigenen Seiten. Bitte entpacken Sie es.',
  eml: 'ist eine E-Mail und hat keine eigenen Seiten. Bitte drucken Sie sie als PDF.',
  xjustiz: 'ist ein XJustiz-Datensatz und hat keine eigenen Seiten.',
};

export const refusals = {
  foreign: (kind: ForeignKind | ContainerKind) =>
    new Refusal(kind === 'empty' ? 'leer' : 'format', FOREIGN[kind]),
  locked: () =>
    new Refusal('passwort', 'ist mit einem Passwort geschützt. Bitte geben Sie das Passwort ein.'),
  wrongPassword: () =>
    new Refusal(
      'passwort',
      'lässt sich mit diesem Passwort nicht öffnen. Bitte versuchen Sie es noch einmal.',
    ),
  damaged: () =>
    new Refusal(
      'beschaedigt',
      'ist beschädigt oder unvollständig. Bitte scannen Sie das Schreiben neu, oder fordern Sie es noch einmal an.',
    ),
  damagedPage: (index: number) =>
    new Refusal('beschaedigt', `ist auf Seite ${index + 1} beschädigt. Bitte sehen Sie im Original nach.`),
  tooLarge: (limits: Limits) =>
    new Refusal('limit', `ist größer als ${limits.datei_mb} MB. Bitte teilen Sie die Datei, ${RAISE_LIMIT}`),
  tooManyPages: (pages: number, limits: Limits) =>
    new Refusal(
      'limit',
      `hat ${pages} Seiten; erlaubt sind ${limits.seiten}. Bitte teilen Sie die Datei, ${RAISE_LIMIT}`,
    ),
  tooManyPixels: (limits: Limits) =>
    new Refusal(
      'limit',
      `enthält ein Bild mit mehr als ${limits.bild_megapixel} Megapixeln. Bitte scannen Sie mit 300 dpi, ${RAISE_LIMIT}`,
    ),
  tooSlow: () =>
    new Refusal(
      'technisch',
      'ließ sich nicht in der vorgesehenen Zeit lesen. Bitte versuchen Sie es noch einmal, oder scannen Sie das Schreiben neu.',
    ),
  failed: () =>
    new Refusal(
      'technisch',
      'ließ sich wegen eines technischen Fehlers nicht lesen. Bitte schließen Sie andere Programme und versuchen Sie es noch einmal.',
    ),
};
