import { decodeText } from './decode-text';

export type ReadableKind = 'pdf' | 'jpeg' | 'png' | 'webp' | 'tiff' | 'text';
export type ContainerKind = 'zip' | 'eml' | 'xjustiz';
export type ForeignKind = 'heic' | 'office' | 'markup' | 'empty' | 'unknown';
export type FileKind = ReadableKind | ContainerKind | ForeignKind;

/** How much of a file's start `kindOf` wants to see. */
export const SNIFF_BYTES = 16_384;

const SIGNATURES: readonly [RegExp, FileKind][] = [
  [/^\xff\xd8\xff/, 'jpeg'],
  [/^\x89PNG/, 'png'],
  [/^RIFF.{4}WEBP/s, 'webp'],
  [/^(II\*\0|MM\0\*)/, 'tiff'],
  [/^.{4}ftyp(hei|hev|mif1|msf1)/s, 'heic'],
  [/^(\xd0\xcf.\xe0|\{\\rtf)/s, 'office'],
  [/^PK.{28}(\[Content_Types\]\.xml|_rels\/|docProps\/|word\/|xl\/|mimetypeapplication)/s, 'office'],
  [/^PK[\0-\b]{2}/, 'zip'],
  [/^.{0,1024}%PDF-\d/s, 'pdf'],
];

/** The content decides the kind, never the name. */
export function kindOf(head: Uint8Array): FileKind {
  if (head.length === 0) return 'empty';
  const start = String.fromCharCode(...head.subarray(0, 1100));
  return SIGNATURES.find(([signature]) => signature.test(start))?.[1] ?? kindOfText(decodeText(head));
}

export function isContainer(kind: FileKind): kind is ContainerKind {
  return kind === 'zip' || kind === 'eml' || kind === 'xjustiz';
}

function kindOfText(text: string): FileKind {
  const controls = text.match(/[^\P{Cc}\t\n\f\r]/gu)?.length ?? 0;
  if (controls > text.length / 100) return 'unknown';
  if (/^\s*<(\?xml|!doctype|!--|html|[\w:.]+\s+xmlns)/i.test(text)) {
    return /<([\w-]+:)?nachricht\./.test(text) && text.includes('xjustiz.de') ? 'xjustiz' : 'markup';
  }
  return isMail(text) ? 'eml' : 'text';
}

/** A printed e-mail starts with "From:" too; only a real one has a header that machines wrote. */
function isMail(text: string): boolean {
  const [header = ''] = text.split(/\r?\n\r?\n/, 1);
  const machineHeader =
    /^(mime-version|message-id|received|content-type|return-path):|^date:.*\d:\d\d.* [+-]\d{4}/im;
  return /^([\w-]+:|From )/.test(header) && machineHeader.test(header);
}
