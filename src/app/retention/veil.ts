import { sha256Of } from '../../platform/hash';

/** Stands for the path of an erased letter's report: it names no sender, yet the report is known as seen. */
export function veil(path: string): Promise<string> {
  return sha256Of(new Blob([path]));
}
