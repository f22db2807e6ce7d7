/** Something the user must hear about: a stable code for programs and a German sentence for people. */
export type Problem<Code extends string = string> = { code: Code; text: string };

export type Outcome<Value, Code extends string = string> =
  { ok: true; value: Value } | { ok: false; problem: Problem<Code> };

export function succeed<Value>(value: Value): { ok: true; value: Value } {
  return { ok: true, value };
}

export function fail<Code extends string>(code: Code, text: string): { ok: false; problem: Problem<Code> } {
  return { ok: false, problem: { code, text } };
}
