import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findMrz, type FoundMrz } from '../../../src/core/values/mrz/find';
import type { MrzFormat } from '../../../src/core/values/mrz/layout';

type Holder = {
  state: string;
  number: string;
  birth: string;
  expiry: string;
  names: string;
  optional: string;
};

const HOLDER: Holder = {
  state: 'D',
  number: 'L7X2C94K5',
  birth: '831126',
  expiry: '320517',
  names: 'FALKENRATH<<MIRA<SOPHIE',
  optional: '',
};

function checked(text: string): string {
  return (
    text + ([...text].reduce((sum, char, at) => sum + (parseInt(char, 36) || 0) * [7, 3, 1][at % 3]!, 0) % 10)
  );
}

function zone(format: MrzFormat, changes: Partial<Holder> = {}): string[] {
  const holder = { ...HOLDER, ...changes };
  const fill = (text: string, length: number): string => text.padEnd(length, '<');
  const state = fill(holder.state, 3);
  const [number, birth, expiry] = [fill(holder.number, 9), holder.birth, holder.expiry].map(checked) as [
    string,
    string,
    string,
  ];
  const overall = (...parts: string[]): string => checked(parts.join('')).slice(-1);
  if (format === 'TD1') {
    const upper = fill(
      (holder.number.length > 9 ? `${number.slice(0, 9)}<${number.slice(9)}` : number) + holder.optional,
      25,
    );
    return [
      `ID${state}${upper}`,
      fill(`${birth}F${expiry}${state}`, 29) + overall(upper, birth, expiry),
      fill(holder.names, 30),
    ];
  }
  const [code, length, optional] =
    format === 'TD2' ? ['I<', 36, fill(holder.optional, 7)] : ['P<', 44, checked(fill(holder.optional, 14))];
  return [
    fill(code + state + holder.names, length),
    `${number}${state}${birth}F${expiry}${optional}${overall(number, birth, expiry, optional)}`,
  ];
}

const exact = (lines: string[]): FoundMrz | null => findMrz(lines, { format: 'auto', ocr: false });
const scanned = (lines: string[]): FoundMrz | null => findMrz(lines, { format: 'auto', ocr: true });
const FORMATS = ['TD1', 'TD2', 'TD3'] as const;

test.each(FORMATS)('%s is found among other lines', (format) => {
  const found = exact(['Augenfarbe GRÜN', ...zone(format, { optional: '21<08' }), 'Kopie']);
  expect(found?.value).toEqual({
    format,
    dokumentart: { TD1: 'ID', TD2: 'I', TD3: 'P' }[format],
    ausstellerstaat: 'D',
    nachname: 'FALKENRATH',
    vornamen: 'MIRA SOPHIE',
    dokumentnummer: 'L7X2C94K5',
    staatsangehoerigkeit: 'D',
    geburtsdatum: '1983-11-26',
    geschlecht: 'F',
    ablaufdatum: '2032-05-17',
    optional: '2108',
    pruefziffern: {
      dokumentnummer: true,
      geburtsdatum: true,
      ablaufdatum: true,
      gesamt: true,
      ...(format === 'TD3' && { optional: true }),
    },
  });
  expect(findMrz(zone(format), { format: format === 'TD1' ? 'TD3' : 'TD1', ocr: true })).toBeNull();
});

test.each<[Partial<Holder>, object]>([
  [
    { birth: '310314', expiry: '301002' },
    { geburtsdatum: '1931-03-14', ablaufdatum: '2030-10-02' },
  ],
  [
    { birth: '030209', expiry: '691231' },
    { geburtsdatum: '2003-02-09', ablaufdatum: '2069-12-31' },
  ],
  [
    { birth: '400101', expiry: '700101' },
    { geburtsdatum: '1940-01-01', ablaufdatum: '1970-01-01' },
  ],
  [{ birth: '83<<<<' }, { geburtsdatum: null }],
  [{ number: 'AB12' }, { dokumentnummer: 'AB12' }],
  [
    { state: 'BEL', number: '590123456789' },
    { dokumentnummer: '590123456789', optional: '' },
  ],
  [{ names: 'VON<BECK<<DIRK<KARL' }, { nachname: 'VON BECK', vornamen: 'DIRK KARL' }],
])('%j is valid, printed or scanned', (holder, value) => {
  for (const find of [exact, scanned]) expect(find(zone('TD1', holder))).toMatchObject({ value, faults: [] });
});

test('a wrong check digit is named and never mended', () => {
  const lines = zone('TD3').map((line) => line.replace('831126', '831127'));
  for (const find of [exact, scanned]) expect(find(lines)?.faults).toEqual(['geburtsdatum', 'gesamt']);
});

test('a day that does not exist is a fault', () => {
  expect(exact(zone('TD2', { birth: '830231' }))?.faults).toEqual(['geburtsdatum']);
});

test.each<[string, (line: string) => string]>([
  ['letters for digits', (line) => line.replace('831126', 'B3I1Z6').replace('0517', 'OS17')],
  ['a look-alike in a German number', (line) => line.replace('94K5', '94KS')],
  ['digits for letters', (line) => line.replace('SOPHIE', '50PH1E')],
  ['too few fillers', (line) => line.replace(/<{6}/, '<<<')],
  ['too many fillers', (line) => line.replace(/<{4}/, '<<<<<<<')],
  ['no fillers at the end', (line) => line.replace(/<+$/, '')],
  ['letters for fillers', (line) => line.replace(/<{6}/, '<KC<L<')],
  ['a letter for the filler after the state', (line) => line.replace('D<<', 'DK<')],
  ['a letter between the names', (line) => line.replace('H<<M', 'H<KM')],
  ['an extra letter between the names', (line) => line.replace('H<<M', 'H<K<M')],
  ['small letters for fillers', (line) => line.replace(/<{7}/, '<<edxc<')],
  ['a digit twice', (line) => line.replace('3205', '32O05')],
  ['blanks and specks', (line) => `| ${line.replace(/.{7}/g, '$& ')} i`],
])('OCR may read %s', (_, misread) => {
  for (const format of FORMATS)
    expect(scanned(zone(format).map(misread))?.value).toEqual(exact(zone(format))?.value);
});

test('the printed names decide whether a K is a filler', () => {
  const lines = zone('TD1', { names: 'MUELLERK<ERIKAKANNAK' });
  expect(scanned(['Müller', 'Erika Anna', ...lines])?.value).toMatchObject({
    nachname: 'MUELLER',
    vornamen: 'ERIKA ANNA',
  });
  expect(scanned(['Beck, Dirk', ...zone('TD1', { names: 'BECK<<DIRKKKK' })])?.value.vornamen).toBe('DIRK');
});

test.each([
  ['C3H853334', 'C3H85333'],
  ['T0452K061', 'T04552K061'],
])('%s read as %s could be made to pass, and is a fault', (number, misread) => {
  const lines = zone('TD2', { state: 'UTO', number }).map((line) => line.replace(number, misread));
  expect(scanned(lines)?.faults).toContain('dokumentnummer');
});

test('the printed number decides between G and 6, which have the same check digit', () => {
  const lines = zone('TD1', { number: 'L697123G3' });
  expect(scanned(['Nummer L69712363', ...lines])).toMatchObject({
    value: { dokumentnummer: 'L69712363' },
    faults: [],
  });
});

test('a letter holds none', () => {
  expect(
    scanned([
      'IBAN DE11 1234 5678 0047 1181 50 <',
      'AZ 12 O 345/26 VOM 01.07.2026',
      'AMTSGERICHT AUENTAL ABT. 7',
    ]),
  ).toBeNull();
});

test('a lost, doubled or misread character never gives a wrong number or date without a fault', () => {
  const holder = fc.record({
    state: fc.constantFrom('D', 'UTO'),
    number: fc.stringMatching(/^[CFGHJKLMNPRTVWXYZ][0-9CFHX]{7}\d$/),
    birth: fc.stringMatching(/^[4-9]\d0[1-9][12][1-8]$/),
  });
  const MISREAD: Record<string, string> = {
    0: 'O',
    1: '7',
    2: 'Z',
    3: '8',
    5: 'S',
    6: '5',
    8: 'B',
    '<': 'K',
  };
  const slip = fc.constantFrom<(char: string) => string>(
    () => '',
    (char) => char + char,
    (char) => MISREAD[char] ?? char,
  );
  fc.assert(
    fc.property(fc.constantFrom(...FORMATS), holder, fc.nat(89), slip, (format, changes, at, misread) => {
      const lines = zone(format, changes);
      const found = scanned(
        [...lines.join('\n')]
          .map((char, index) => (index === at && char !== '\n' ? misread(char) : char))
          .join('')
          .split('\n'),
      );
      const { dokumentnummer, geburtsdatum, ablaufdatum } = exact(lines)!.value;
      if (found?.faults.length === 0)
        expect(found.value).toMatchObject({ dokumentnummer, geburtsdatum, ablaufdatum });
    }),
  );
});
