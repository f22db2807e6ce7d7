const TAKE_OVER = 'poststelle-uebernehmen';

/** A tab that reloads holds its lock a moment longer. */
const PATIENCE_MS = 1_000;

/** True if this tab may work. It keeps that right until it closes, or until `onLost` says another took it. */
export async function claimTab(name: string, onLost: () => void): Promise<boolean> {
  const steal = sessionStorage.getItem(TAKE_OVER) !== null;
  sessionStorage.removeItem(TAKE_OVER);
  if (steal) return hold(name, { steal }, onLost);
  // The first try has no time limit: a busy machine can take longer than that to grant even a free lock.
  if (await hold(name, { ifAvailable: true }, onLost)) return true;
  return hold(name, { signal: AbortSignal.timeout(PATIENCE_MS) }, onLost);
}

function hold(name: string, options: LockOptions, onLost: () => void): Promise<boolean> {
  return new Promise((resolve) => {
    let held = false;
    const keep = (lock: Lock | null): Promise<never> | null => {
      held = lock !== null;
      resolve(held);
      return held ? new Promise(() => undefined) : null;
    };
    navigator.locks.request(name, options, keep).catch(() => (held ? onLost() : resolve(false)));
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
