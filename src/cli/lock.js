// Plain JavaScript, because a fresh checkout needs it before anything is compiled.
import { mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { uptime } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const ATTEMPTS = 4;

/**
 * Each process leaves a file with its id, and holds the lock if no other living process left one.
 * So nobody has to take over a stale lock, which two processes could do at once.
 * @param {string} folder
 * @returns {Promise<(() => void) | null>} how to release the lock, or null if another process holds it
 */
export async function tryLock(folder) {
  const own = String(process.pid);
  const release = () => rmSync(join(folder, own), { force: true });
  mkdirSync(folder, { recursive: true });
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    writeFileSync(join(folder, own), '');
    const others = readdirSync(folder).filter((name) => name !== own);
    if (!others.some((name) => isHeld(folder, name))) {
      for (const name of others) rmSync(join(folder, name), { force: true });
      return release;
    }
    // Two that start together both step back, and the one with the shorter pause wins.
    release();
    await sleep(Math.random() * 60);
  }
  return null;
}

/** @param {string} folder @param {string} processId */
function isHeld(folder, processId) {
  const written = statSync(join(folder, processId), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  // After a restart of the machine, the id may belong to any other program.
  if (written < Date.now() - uptime() * 1000) return false;
  try {
    return process.kill(Number(processId), 0);
  } catch (error) {
    return /** @type {NodeJS.ErrnoException} */ (error).code === 'EPERM';
  }
}
