import { createBridge } from '../workers/bridge';
import type { takeCopy } from './take-copy';

export type Intake = { takeCopy: typeof takeCopy };

/** Generous: the file may lie on a slow network share. */
const TIME_LIMIT = { timeoutMs: 600_000 };

/** Copying and hashing a long scan would freeze the screen. */
export function createIntakeWorker(): Intake {
  const bridge = createBridge<Intake>(
    () => new Worker(new URL('../../../workers/intake.ts', import.meta.url), { type: 'module' }),
  );
  return { takeCopy: (...input) => bridge.call((remote) => remote.takeCopy(...input), TIME_LIMIT) };
}
