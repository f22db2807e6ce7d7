import { createBridge } from '../workers/bridge';
import type { Searcher } from './searcher';

export function createSearchWorker(): Searcher {
  const bridge = createBridge<Searcher>(
    () => new Worker(new URL('../../../workers/search.ts', import.meta.url), { type: 'module' }),
  );
  return {
    search: (...input) =>
      bridge
        .call((remote) => remote.search(...input))
        .catch((error: unknown) => {
          // It may have missed a change; the next worker reads everything anew.
          bridge.stop();
          throw error;
        }),
  };
}
