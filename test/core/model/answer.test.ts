import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pagesOfText } from '../../../src/core/document/text-file';
import { parseCompletion } from '../../../src/core/model/answer';
import { draftOf } from '../../../src/core/model/draft';
import { addressProblem, routeOf } from '../../../src/core/model/endpoint';

const ANSWER = '{"title": "Mahnung", "fristindikatoren": [{"schluesselwort": "a", "quelle_zitat": "a"}]}';
const completion = (message, finish_reason = 'stop') =>
  JSON.stringify({ choices: [{ message, finish_reason }] });

test.each([
  ['plain', { content: ANSWER }],
  ['fenced', { content: `Gern:\n\`\`\`json\n${ANSWER}\n\`\`\`` }],
  ['after think tags', { content: `<think>{"title": "Falsch"}</think>${ANSWER}` }],
  ['in reasoning', { content: '', reasoning: `Also {"title": "Falsch"} oder ${ANSWER}` }],
  ['in reasoning_content', { content: null, reasoning_content: ANSWER }],
])('an answer is found %s', (_, message) => {
  expect(parseCompletion(200, completion(message)).value.answer.title).toBe('Mahnung');
});

test.each([
  [200, completion({ content: '' }), 'modell_antwort', 'leer'],
  [200, completion({ content: ANSWER.slice(0, -2) }, 'length'), 'modell_antwort', 'abgeschnitten'],
  [200, completion({ content: 'Eine Mahnung.' }), 'modell_antwort', 'verlangte Form'],
  [200, '<html>', 'technisch', 'OpenAI-kompatibler'],
  [200, '{"error": "Unexpected endpoint"}', 'technisch', 'Unexpected endpoint'],
  [400, '{"error": "bad format"}', 'modell_antwort', 'bad format'],
  [
    400,
    '{"error": {"code": 400, "message": "x", "type": "exceed_context_size_error"}}',
    'modell_antwort',
    'zu lang',
  ],
  [404, '{"error": {"message": "model not found", "type": "api_error"}}', 'technisch', 'kennt dieses Modell'],
  [500, 'plain failure', 'technisch', 'plain failure'],
  [503, '{"error": {"code": 503, "message": "Loading model"}}', 'technisch', 'noch geladen'],
])('%i %s fails as %s', (status, body, code, cause) => {
  expect(parseCompletion(status, body).problem).toEqual({ code, text: expect.stringContaining(cause) });
});

test('whatever a model says, the draft holds only what stands in the letter', () => {
  const text = 'Muster AG, 01.07.2026, Zeichen 145/26, binnen zwei Wochen';
  const claim = fc.oneof(fc.string(), fc.constantFrom('Muster AG', '145/26', '45/26', 'binnen zwei'));
  const hint = fc.record({ schluesselwort: claim, quelle_zitat: claim });
  fc.assert(
    fc.property(fc.json(), claim, fc.array(hint), (noise, value, fristindikatoren) => {
      expect(parseCompletion(200, completion({ content: noise }))).toHaveProperty('ok');
      const answer = { title: value, aktenzeichen_eigen: value, fristindikatoren };
      const { findings, hints } = draftOf(answer, { pages: pagesOfText(text) }, 20).draft;
      const used = [
        findings.aktenzeichen_eigen?.[0].value ?? '',
        ...hints.map((hint) => hint.quelle_zitat.trim()),
      ];
      expect(used.filter((words) => !text.includes(words) || words === '45/26')).toEqual([]);
      expect(findings.titel?.[0].value ?? '').not.toMatch(/[/\\]/);
    }),
  );
});

test.each([
  ['http://localhost:11434/v1/', true],
  ['http://127.0.0.1:8080', true],
  ['https://api.example.org/v1', false],
  ['http://localhost.example.org/v1', false],
  ['http://localhost@example.org/v1', false],
  ['localhost:11434', false],
])('%s is accepted: %s', (address, accepted) => expect(addressProblem(address) === null).toBe(accepted));

test.each(['http://localhost:1234', 'http://localhost:1234/v1/'])(
  'the routes of %s lie under /v1',
  (address) => {
    expect(routeOf(address, 'models')).toBe('http://localhost:1234/v1/models');
  },
);
