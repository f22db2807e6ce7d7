const TAKE_OVER = 'poststelle-uebernehmen';

/** A tab that reloads holds its lock a moment longer. */
const PATIENCE_MS = 1_000;

/** True if this tab may work. It keeps that right until it closes, or until `onLost` says another took it. */
export function claimTab(name: string, onLost: () => void): Promise<boolean> {
  const steal = sessionStorage.getItem(TAKE_OVER) !== null;
  sessionStorage.removeItem(TAKE_OVER);
  return new Promise((resolve) => {
    let held = false;
    const hold = (): Promise<never> => {
      held = true;
      resolve(true);
      return new Promise(() => undefined);
    };
    navigator.locks
      .request(name, steal ? { steal } : { signal: AbortSignal.timeout(PATIENCE_MS) }, hold)
      .catch(() => (held ? onLost() : resolve(false)));
  });
}

export function takeOverTab(): void {
  sessionStorage.setItem(TAKE_OVER, '');
  location.reload();
}

/** One at a time, across tabs too. */
export function exclusively<Result>(name: string, work: () => Promise<Result>): Promise<Result> {
  return navigator.locks.request(name, work);
}
