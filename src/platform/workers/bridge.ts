import { wrap, type Remote } from 'comlink';
import { afterWaking } from './waking-time';

export class WorkerTimeout extends Error {
  override name = 'WorkerTimeout';
}

export class WorkerCrash extends Error {
  override name = 'WorkerCrash';
}

export type CallOptions = {
  /** Counts from the moment the call's turn comes. */
  timeoutMs?: number;
  signal?: AbortSignal;
};

export interface Bridge<Api> {
  /** Calls run one after the other. A time-out, an abort or a crash ends the worker; the next call starts a new one. */
  call<T>(task: (remote: Remote<Api>) => Promise<T>, options?: CallOptions): Promise<T>;
  /** Ends the worker and rejects the running call. The bridge stays usable. */
  stop(): void;
}

type Running<Api> = { worker: Worker; remote: Remote<Api>; ended: AbortController };

/** Owns the life of one worker, which starts with the first call. */
export function createBridge<Api>(start: () => Worker): Bridge<Api> {
  let running: Running<Api> | undefined;
  let queue: Promise<unknown> = Promise.resolve();

  function launch(): Running<Api> {
    const worker = start();
    const launched = { worker, remote: wrap<Api>(worker), ended: new AbortController() };
    worker.addEventListener('error', (event) => end(launched, new WorkerCrash(event.message)));
    return launched;
  }

  function end(target: Running<Api>, reason: unknown): void {
    if (running === target) running = undefined;
    target.worker.terminate();
    target.ended.abort(reason);
  }

  async function run<T>(task: (remote: Remote<Api>) => Promise<T>, options: CallOptions): Promise<T> {
    const { signal, timeoutMs = Infinity } = options;
    signal?.throwIfAborted();
    const current = (running ??= launch());
    const abort = (): void => end(current, signal?.reason);
    const disarm = afterWaking(timeoutMs, () =>
      end(current, new WorkerTimeout(`No answer within ${timeoutMs} ms`)),
    );
    signal?.addEventListener('abort', abort);
    try {
      return await unlessAborted(task(current.remote), current.ended.signal);
    } finally {
      disarm();
      signal?.removeEventListener('abort', abort);
    }
  }

  return {
    call(task, options = {}) {
      const result = queue.then(() => run(task, options));
      queue = result.then(forget, forget);
      return options.signal ? unlessAborted(result, options.signal) : result;
    },
    stop() {
      if (running) end(running, new DOMException('The worker was stopped', 'AbortError'));
    },
  };
}

function forget(): void {}

function unlessAborted<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener('abort', abort);
    work.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort));
  });
}
