import { expose } from 'comlink';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { createBridge, WorkerCrash, WorkerTimeout } from '../../../src/platform/workers/bridge';
import { createPool } from '../../../src/platform/workers/pool';
import { afterWaking } from '../../../src/platform/workers/waking-time';

type Api = { id(): number; hang(): Promise<never> };

/** Workers that live in this thread, each behind a message channel. */
function workshop() {
  const started: Worker[] = [];
  const start = () => {
    const { port1, port2 } = new MessageChannel();
    const id = started.push(Object.assign(port1, { terminate: () => port1.close() }) as unknown as Worker);
    expose({ id: () => id, hang: () => new Promise(() => {}) }, port2);
    onTestFinished(() => port1.close());
    return started.at(-1)!;
  };
  return { started, bridge: () => createBridge<Api>(start) };
}

afterEach(() => vi.useRealTimers());

test('a worker starts with the first call and serves the next', async () => {
  const { started, bridge } = workshop();
  const { call } = bridge();
  expect(started).toHaveLength(0);
  expect([await call((remote) => remote.id()), await call((remote) => remote.id())]).toEqual([1, 1]);
});

test('a hung worker is replaced, and the call behind it goes on', async () => {
  const { call } = workshop().bridge();
  const [hung, next] = [call((remote) => remote.hang(), { timeoutMs: 20 }), call((remote) => remote.id())];
  await expect(hung).rejects.toBeInstanceOf(WorkerTimeout);
  expect(await next).toBe(2);
});

test('a crashed worker is replaced', async () => {
  const { started, bridge } = workshop();
  const { call } = bridge();
  const crashing = call((remote) => {
    started[0]!.dispatchEvent(new Event('error'));
    return remote.hang();
  });
  await expect(crashing).rejects.toBeInstanceOf(WorkerCrash);
  expect(await call((remote) => remote.id())).toBe(2);
});

test('an aborted call rejects at once, whether it runs or waits', async () => {
  const { call } = workshop().bridge();
  const [first, second] = [new AbortController(), new AbortController()];
  const running = call((remote) => remote.hang(), first);
  const waiting = call((remote) => remote.id(), second);
  second.abort('second');
  await expect(waiting).rejects.toBe('second');
  first.abort('first');
  await expect(running).rejects.toBe('first');
});

test('a sleep does not use up a time limit', () => {
  vi.useFakeTimers();
  const expired = vi.fn();
  afterWaking(10_000, expired);
  vi.setSystemTime(Date.now() + 3_600_000);
  vi.advanceTimersByTime(9_000);
  expect(expired).not.toHaveBeenCalled();
  vi.advanceTimersByTime(1_000);
  expect(expired).toHaveBeenCalledOnce();
});

test('the pool starts no more workers than there is work for, and sends a file back to its worker', async () => {
  const { started, bridge } = workshop();
  const pool = createPool([bridge(), bridge(), bridge()]);
  const ask = (topic: string) => pool.use(topic, ({ call }) => call((remote) => remote.id()));
  expect(await Promise.all([ask('a'), ask('b')])).toEqual([1, 2]);
  expect([await ask('a'), await ask('b'), await ask('a')]).toEqual([1, 2, 1]);
  expect(started).toHaveLength(2);
});

test('a full pool serves in order, and skips who has given up', async () => {
  const pool = createPool([workshop().bridge()]);
  const served: string[] = [];
  const ask = (topic: string, signal?: AbortSignal) =>
    pool.use(topic, async () => served.push(topic), signal);
  const impatient = new AbortController();
  const asked = [ask('a'), ask('b', impatient.signal), ask('c'), ask('d')];
  impatient.abort();
  await Promise.allSettled(asked);
  expect(served).toEqual(['a', 'c', 'd']);
});
