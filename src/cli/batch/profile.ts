import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { causeOf, Failure } from '../failure';
import { tryLock } from '../lock.js';

export type Profile = { folder: string; release: () => void };

/** The given folder, for this run alone; without one, a temporary folder that `release` removes. */
export async function claimProfile(folder: string | undefined): Promise<Profile> {
  if (!folder) return temporaryProfile();
  const release = await tryLock(join(folder, 'poststelle.lock')).catch((error: unknown) => {
    throw new Failure(2, `--profil „${folder}“: ${causeOf(error)}.`);
  });
  if (!release) throw new Failure(1, `Das Profil „${folder}“ wird gerade von einem anderen Lauf benutzt.`);
  return { folder, release };
}

function temporaryProfile(): Profile {
  const folder = mkdtempSync(join(tmpdir(), 'poststelle-'));
  return { folder, release: () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }) };
}
