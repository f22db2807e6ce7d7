import type { Problem } from '../core/outcome';

const CAUSES: Readonly<Record<string, string>> = {
  QuotaExceededError: 'Der Speicherplatz ist voll. Bitte Platz schaffen und erneut versuchen.',
  NotAllowedError: 'Der Zugriff ist nicht mehr erlaubt. Bitte erneut erlauben.',
  SecurityError: 'Der Browser verweigert den Zugriff.',
  NotFoundError: 'Der Ordner oder die Datei ist nicht mehr da, oder der Pfad ist zu lang.',
  NotReadableError: 'Die Datei wurde gerade geändert oder ist gesperrt.',
  NoModificationAllowedError: 'Der Ordner ist schreibgeschützt oder die Datei gesperrt.',
  TypeMismatchError: 'An der Stelle eines Ordners liegt eine Datei gleichen Namens, oder umgekehrt.',
  DatabaseClosedError: 'Die Poststelle arbeitet inzwischen in einem anderen Fenster.',
};

/** Puts what the browser threw into the office's words, after `what` went wrong. */
export function technicalProblem(what: string, error: unknown): Problem<'technisch'> {
  return { code: 'technisch', text: `${what} ${CAUSES[errorName(error)] ?? `Ursache: ${messageOf(error)}`}` };
}

/** Safe for the log: unlike a message, it never holds a path or a name. */
export function errorName(error: unknown): string {
  // Dexie wraps a full disk in an AbortError.
  const cause = (error as { inner?: unknown } | null)?.inner ?? error;
  return cause instanceof Error ? cause.name : 'Error';
}

function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
