import fc from 'fast-check';
import { expect, test } from 'vitest';
import { UNREAD_PAGE } from '../../../src/core/document/document';
import { pagesOfText } from '../../../src/core/document/text-file';
import { isFiller } from '../../../src/core/stacks/filler';
import { proposeStarts } from '../../../src/core/stacks/propose-starts';

const FIRM = {
  name: 'Albrecht & Sonntag Rechtsanwälte',
  anschrift: 'Lindenallee 4, 28195 Bremen',
  anwaelte: [],
};
const TO_US = 'Albrecht & Sonntag\nRechtsanwälte\nLindenallee 4\n28195 Bremen';
const PROSE = 'Wir haben die Unterlagen geprüft und kommen in den nächsten Tagen auf die Sache zurück.';

function letter({
  from = 'Nordlicht Versicherung AG',
  to = TO_US,
  reference = '26-774120',
  day = '01.07.2026',
  text = PROSE,
} = {}) {
  return `${from}\n\n\n\n\n${to}\n\nUnser Zeichen: ${reference}\nDatum: ${day}\n\nSehr geehrte Damen und Herren,\n${text}\nMit freundlichen Grüßen`;
}

const decision = (reference: string) =>
  `Beglaubigte Abschrift\n${reference}\n\nLandgericht Bremen\nBeschluss\nIn dem Rechtsstreit\n${PROSE}`;
const atFoot = (page: string, foot: string) => page + '\n'.repeat(54 - page.split('\n').length) + foot;
const cover = letter({
  from: 'Landgericht Bremen',
  reference: '7 O 12/26',
  text: 'anliegend erhalten Sie eine Abschrift.',
});
const other = letter({ from: 'Weser Bank AG', reference: '5521-9983', day: '02.07.2026' });
const toTenant = letter({
  from: 'Karl Oltmann',
  to: 'Frau\nMaren Tietjen\nAm Deich 2\n28199 Bremen',
  reference: '-',
  day: '20.06.2026',
});
const pageOf = (text: string) => pagesOfText(text)[0];

test.each<[string, string[], number[]]>([
  ['each letter to us starts anew', [letter(), other], [1, 2]],
  ['even from one sender in one matter', [letter(), letter({ day: '03.07.2026' })], [1, 2]],
  ['running text goes on', [letter(), PROSE, other], [1, 3]],
  ['a numbered page goes on, however it looks', [letter(), `Seite 2 von 2\n${other}`], [1]],
  [
    'a "- 2 -" at the foot of a first page only announces the second',
    [letter(), atFoot(other, '- 2 -'), `- 2 -\n${PROSE}`],
    [1, 2],
  ],
  ['a decision stays with its cover letter', [cover, decision('7 O 12/26')], [1]],
  ['a decision in another case does not', [cover, decision('3 S 98/25')], [1, 2]],
  [
    'a letter that a client encloses stays',
    [letter({ text: 'anbei die Kündigung von Herrn Oltmann.' }), toTenant],
    [1],
  ],
  ['a stranger’s letter to someone else does not', [letter(), toTenant], [1, 2]],
  ['a page headed "Anlage" stays', [letter(), `Anlage K 1\n${toTenant}`], [1]],
  [
    'a separator sheet cuts whatever follows',
    ['TRENNBLATT', letter(), 'T R E N N B L A T T', '', PROSE],
    [2, 5],
  ],
  ['blank backs are skipped', [letter(), '', PROSE, '', other, ''], [1, 5]],
  [
    'no letter starts on the back of a sheet',
    [letter(), toTenant, PROSE, '', other, '', letter(), ''],
    [1, 5, 7],
  ],
  ['nothing but blanks holds no letter', ['', ''], []],
])('%s', (_, pages, starts) => {
  expect(proposeStarts({ pages: pages.map(pageOf) }, FIRM)).toEqual(starts);
});

test('it works before the firm has a name', () => {
  const pages = [letter(), PROSE, other].map(pageOf);
  expect(proposeStarts({ pages }, { name: '', anschrift: '', anwaelte: [] })).toEqual([1, 3]);
});

test('neither an unread page nor a letter about separator sheets is a filler', () => {
  expect([UNREAD_PAGE, pageOf(letter({ text: `Trennblatt\n${PROSE} ${PROSE}` }))].map(isFiller)).toEqual([
    false,
    false,
  ]);
});

test.each([
  ['T? NNBLATT', true],
  ['*** Trennblatt Nr. 4 ***', true],
  ['Deckblatt', false],
  ['Merkblatt', false],
])('a page that says %j is a separator sheet: %s', (text, holds) =>
  expect(isFiller(pageOf(text))).toBe(holds),
);

test('the first page with content starts a letter, and no filler ever does', () => {
  const page = fc.constantFrom(UNREAD_PAGE, ...[letter(), other, cover, PROSE, '', 'TRENNBLATT'].map(pageOf));
  fc.assert(
    fc.property(fc.array(page), (pages) => {
      const starts = proposeStarts({ pages }, FIRM);
      expect(starts[0] ?? 0).toBe(pages.findIndex((one) => !isFiller(one)) + 1);
      expect(starts.filter((start) => isFiller(pages[start - 1]))).toEqual([]);
    }),
  );
});
