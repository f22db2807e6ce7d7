import { readdirSync, realpathSync, type Stats, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { causeOf, errorCode, Failure } from '../failure';

/** Hidden files, the browser's half-written copies, and what Windows leaves in folders. */
const NOT_POST = /^\.|\.crswap$|^(?:thumbs\.db|desktop\.ini)$/i;

export function existingFile(flag: string, path: string): string {
  if (!inspect(flag, path).isFile()) throw new Failure(2, `${flag} „${path}“: Das ist keine Datei.`);
  return resolve(path);
}

export function existingFolder(flag: string, path: string): string {
  if (!inspect(flag, path).isDirectory()) throw new Failure(2, `${flag} „${path}“: Das ist kein Ordner.`);
  return resolve(path);
}

/** A folder that is made when it is first needed. */
export function futureFolder(flag: string, path: string): string {
  try {
    statSync(path);
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return resolve(path);
  }
  return existingFolder(flag, path);
}

/** The file itself, or the folder's wanted files: sorted, with subfolders except those to be left out. */
export function expand(
  flag: string,
  path: string,
  { leaveOut = [], only = /./ }: { leaveOut?: readonly string[]; only?: RegExp },
): string[] {
  if (!inspect(flag, path).isDirectory()) return [existingFile(flag, path)];
  try {
    return filesIn(resolve(path), new Set(leaveOut)).filter((file) => only.test(file));
  } catch (error) {
    throw new Failure(2, `${flag} „${path}“ lässt sich nicht ganz lesen: ${causeOf(error)}.`);
  }
}

function filesIn(folder: string, visited: Set<string>): string[] {
  visited.add(realpathSync(folder));
  const names = readdirSync(folder).filter((name) => !NOT_POST.test(name));
  return names.sort().flatMap((name) => {
    const path = join(folder, name);
    const stats = statSync(path, { throwIfNoEntry: false });
    if (stats?.isDirectory())
      return visited.has(path) || visited.has(realpathSync(path)) ? [] : filesIn(path, visited);
    // A dead link stays in the list, so that it gets a report instead of vanishing.
    return !stats || stats.isFile() ? [path] : [];
  });
}

function inspect(flag: string, path: string): Stats {
  try {
    return statSync(path);
  } catch (error) {
    throw new Failure(2, `${flag} „${path}“: ${causeOf(error)}.`);
  }
}
