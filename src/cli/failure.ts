/** Ends the command with a German message on standard error. 2 means that nothing was processed. */
export class Failure extends Error {
  constructor(
    readonly exitCode: 1 | 2,
    message: string,
  ) {
    super(message);
  }
}

const CAUSES: Record<string, string> = {
  EACCES: 'die Berechtigung fehlt',
  EPERM: 'die Berechtigung fehlt',
  EBUSY: 'ein anderes Programm hält die Datei offen',
  EDQUOT: 'der Datenträger ist voll',
  ENOSPC: 'der Datenträger ist voll',
  EROFS: 'der Datenträger ist schreibgeschützt',
  ENOENT: 'nicht gefunden',
  EISDIR: 'das ist ein Ordner, keine Datei',
  EEXIST: 'an der Stelle eines Ordners liegt eine Datei',
  ENOTDIR: 'an der Stelle eines Ordners liegt eine Datei',
  ENAMETOOLONG: 'der Name ist zu lang',
};

export function errorCode(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

/** Why a call to the system failed, in German where we know the cause. */
export function causeOf(error: unknown): string {
  return CAUSES[errorCode(error)] ?? (error instanceof Error ? error.message : String(error));
}
