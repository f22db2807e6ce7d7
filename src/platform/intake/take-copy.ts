import { kindOf, SNIFF_BYTES, type FileKind } from '../../core/document/file-kind';
import { sha256Of } from '../hash';

export type Copy = { blob: Blob; sha256: string; kind: FileKind };

/** Of a file that is too large to keep, this much and its size tell it from others. */
const HEAD_BYTES = 1024 * 1024;

/** A copy, because a File is only a view of the disk, where a scanner may still be writing. */
export async function takeCopy(content: Blob, part: 'whole' | 'head'): Promise<Copy> {
  const bytes = await content.slice(0, part === 'whole' ? content.size : HEAD_BYTES).arrayBuffer();
  const blob = new Blob([bytes]);
  const sha256 = await sha256Of(part === 'whole' ? bytes : new Blob([blob, String(content.size)]));
  return { blob, sha256, kind: kindOf(new Uint8Array(bytes.slice(0, SNIFF_BYTES))) };
}
