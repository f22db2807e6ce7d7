/** Keeps the screen, and so the laptop, awake until the returned function is called. */
export function stayAwake(): () => void {
  const done = new AbortController();
  // The browser drops the lock whenever the tab is hidden, and may refuse it on low battery.
  const request = (): void => {
    if (document.hidden || !('wakeLock' in navigator)) return;
    navigator.wakeLock.request().then(releaseWhenDone, () => undefined);
  };
  const releaseWhenDone = (lock: WakeLockSentinel): void => {
    if (done.signal.aborted) void lock.release();
    else done.signal.addEventListener('abort', () => void lock.release());
  };
  request();
  document.addEventListener('visibilitychange', request, { signal: done.signal });
  return () => done.abort();
}
