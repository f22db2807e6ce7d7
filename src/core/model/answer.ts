import { fail, succeed, type Outcome, type Problem } from '../outcome';
import { parseJson } from '../values/json';
import { z } from '../zod';

/** `modell_antwort` will come again for the same letter; `technisch` may pass. */
export type ModelProblemCode = 'modell_antwort' | 'technisch';

const maybeText = z.string().nullish().catch(null);

const completionSchema = z.object({
  choices: z
    .array(
      z.object({
        finish_reason: maybeText,
        message: z.object({ content: maybeText, reasoning: maybeText, reasoning_content: maybeText }),
      }),
    )
    .min(1),
});

const answerSchema = z.object({
  title: z.string(),
  reasoning: maybeText,
  date: maybeText,
  absender: maybeText,
  aktenzeichen_eigen: maybeText,
  aktenzeichen_fremd: maybeText,
  betreff: maybeText,
  fristindikatoren: z.array(z.object({ schluesselwort: z.string(), quelle_zitat: z.string() })).catch([]),
});

const errorSchema = z.object({ error: z.union([z.string(), z.object({ message: z.string() })]) });

export type Answer = z.infer<typeof answerSchema>;

/** Finds the answer in a server's response, wherever the server or the model put it. */
export function parseCompletion(
  status: number,
  body: string,
): Outcome<{ answer: Answer; said: string }, ModelProblemCode> {
  const json = parseJson(body);
  if (status !== 200 || errorSchema.safeParse(json).success)
    return { ok: false, problem: refusalOf(status, body) };
  const [choice] = completionSchema.safeParse(json).data?.choices ?? [];
  if (!choice) return fail('technisch', 'Der Server antwortet nicht wie ein OpenAI-kompatibler Dienst.');

  const { content, reasoning, reasoning_content } = choice.message;
  const spoken = content?.replace(/^.*<\/think>/s, '').trim();
  const said = spoken || reasoning_content || reasoning || '';
  const answer = answerIn(said);
  if (answer) return succeed({ answer, said });
  if (choice.finish_reason === 'length')
    return fail('modell_antwort', 'Die Antwort des Modells ist abgeschnitten.');
  if (spoken) return fail('modell_antwort', 'Die Antwort des Modells hat nicht die verlangte Form.');
  return fail(
    'modell_antwort',
    'Das Modell hat leer geantwortet. Vielleicht ist der gesendete Text zu lang.',
  );
}

export function refusalOf(status: number, body: string): Problem<ModelProblemCode> {
  const { error = body } = errorSchema.safeParse(parseJson(body)).data ?? {};
  const said = `Meldung des Servers (${status}): ${(typeof error === 'string' ? error : error.message).slice(0, 200)}`;
  if (/context|too long/i.test(body)) {
    return {
      code: 'modell_antwort',
      text: `Der Text ist dem Modell zu lang. Bitte weniger Zeichen senden. ${said}`,
    };
  }
  if (status === 400)
    return { code: 'modell_antwort', text: `Der Modellserver lehnt die Anfrage ab. ${said}` };
  return { code: 'technisch', text: `${CAUSES[status] ?? 'Der Modellserver meldet einen Fehler.'} ${said}` };
}

const CAUSES: Readonly<Record<number, string>> = {
  401: 'Der Modellserver verlangt einen anderen Schlüssel.',
  403: 'Der Modellserver verweigert den Zugriff.',
  404: 'Der Server kennt dieses Modell oder diese Adresse nicht.',
  503: 'Das Modell wird noch geladen.',
};

/** The last whole object counts: fences, chatter and earlier thoughts may surround it. */
function answerIn(text: string): Answer | undefined {
  const end = text.lastIndexOf('}') + 1;
  const starts = [...text.slice(0, end).matchAll(/\{\s*"/g)].map(({ index }) => index).slice(-100);
  for (const start of starts.reverse()) {
    const { data } = answerSchema.safeParse(parseJson(text.slice(start, end)));
    if (data) return data;
  }
  return undefined;
}
