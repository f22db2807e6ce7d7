import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { tryLock } from '../lock.js';

export const root = fileURLToPath(new URL('../../..', import.meta.url));

/**
 * Runs a step of the set-up. Its output goes to standard error, since standard output belongs to `batch`.
 * @param {string} program @param {string[]} args @param {NodeJS.ProcessEnv} [env]
 * @returns {boolean} whether it succeeded
 */
export function runStep(program, args, env) {
  return (
    spawnSync(program, args, { cwd: root, stdio: ['ignore', 2, 2], env: { ...process.env, ...env } })
      .status === 0
  );
}

/**
 * Does the work unless it is done. Of two runs that start together, one works and the other waits.
 * @param {() => boolean} isDone @param {() => void} work
 */
export async function once(isDone, work) {
  while (!isDone()) {
    const release = await tryLock(join(root, 'dist-cli/.lock'));
    if (release) {
      try {
        if (!isDone()) work();
        return;
      } finally {
        release();
      }
    }
    await sleep(300);
  }
}

/** @param {string} message @returns {never} */
export function giveUp(message) {
  console.error(message);
  process.exit(1);
}
