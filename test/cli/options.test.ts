import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DiskShare } from '../../src/cli/batch/disk-share';
import { readOptions } from '../../src/cli/batch/options';
import { scratchFolder } from './scratch';

const FILES = [
  'post/b.pdf',
  'post/a/z.pdf',
  'post/c.txt',
  'post/.versteckt/x.pdf',
  'post/.DS_Store',
  'post/Thumbs.db',
  'post/b.pdf.crswap',
  'post/fertig/alt.pdf',
  'vorlagen/eine.json',
  'vorlagen/LIESMICH.txt',
];

/** In `line`, `~` stands for a folder that holds FILES. */
function read(line: string, root = scratchFolder(Object.fromEntries(FILES.map((name) => [name, ''])))) {
  const args = line
    .split(' ')
    .filter(Boolean)
    .map((arg) => arg.replace('~', root));
  return readOptions(args, new DiskShare()).request;
}
const names = (paths: readonly { name: string }[]) => paths.map(({ name }) => name);

test('arguments keep their order, and a folder gives its post sorted', () => {
  expect(names(read('~/post/c.txt ~/post').files)).toEqual(['c.txt', 'z.pdf', 'b.pdf', 'c.txt', 'alt.pdf']);
});

test('renamed copies below the input folder are not taken for new post', () => {
  expect(names(read('--umbenennen ~/post/fertig ~/post').files)).toEqual(['z.pdf', 'b.pdf', 'c.txt']);
});

test('a link that leads in a circle is followed once', () => {
  const root = scratchFolder({ 'post/a.pdf': '' });
  symlinkSync(join(root, 'post'), join(root, 'post/zurueck'), 'junction');
  expect(names(read('~/post', root).files)).toEqual(['a.pdf']);
});

test('a folder of templates gives its JSON files', () => {
  expect(names(read('--vorlagen ~/vorlagen ~/post').vorlagen)).toEqual(['eine.json']);
});

test('flags reach the request, and the default is a dry run', () => {
  expect(read('--schwelle-moeglich=0,9 --streng --vorlage Rechnung ~/post')).toMatchObject({
    schwelleMoeglich: 0.9,
    streng: true,
    vorlage: 'Rechnung',
    text: false,
    ausfuehren: false,
  });
});

test.each([
  ['', 'mindestens eine Datei'],
  ['--ausführen ~/post', 'Die Option --ausführen gibt es nicht'],
  ['--constructor ~/post', 'Die Option --constructor gibt es nicht'],
  ['--ausfuehren=nein ~/post', '--ausfuehren nimmt keinen Wert an'],
  ['~/post --kontext', 'Nach --kontext fehlt der Wert'],
  ['--umbenennen --ausfuehren ~/post', 'Nach --umbenennen fehlt der Wert'],
  ['--kontext ~ --kontext ~ ~/post', '--kontext darf nur einmal'],
  ['--schwelle-moeglich 85 ~/post', 'von 0 bis 1, nicht „85“'],
  ['--schwelle-moeglich -1 ~/post', 'von 0 bis 1, nicht „-1“'],
  ['~/fehlt.pdf', 'fehlt.pdf“: nicht gefunden'],
  ['--kontext ~/fehlt ~/post', 'fehlt“: nicht gefunden'],
  ['--umbenennen ~/post/b.pdf ~/post', 'b.pdf“: Das ist kein Ordner'],
  ['--mandate ~/post ~/post', 'post“: Das ist keine Datei'],
])('"%s" is refused: %s', (line, message) => {
  expect(() => read(line)).toThrow(
    expect.objectContaining({ exitCode: 2, message: expect.stringContaining(message) }),
  );
});
