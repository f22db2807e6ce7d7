import { decodeText } from '../core/document/decode-text';

/** Unlike `Blob.text`, this also knows UTF-16 and Windows-1252. */
export async function readText(file: Blob): Promise<string> {
  return decodeText(new Uint8Array(await file.arrayBuffer()));
}
