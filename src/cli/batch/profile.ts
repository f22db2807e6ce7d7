import { mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { causeOf, Failure } from '../failure';
import { tryLock } from '../lock.js';

export type Profile = { folder: string; release: () => void | Promise<void> };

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
  return { folder, release: () => remove(folder) };
}

/** Parts of a crashed browser go on writing for a moment. Unlike `rmSync`, `rm` then starts over. */
async function remove(folder: string): Promise<void> {
  await rm(folder, { recursive: true, force: true, maxRetries: 8 }).catch((error: unknown) => {
    console.error(`Bitte löschen Sie „${folder}“, dort liegen Kopien der Dokumente: ${causeOf(error)}.`);
  });
}
