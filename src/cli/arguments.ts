import { parseArgs } from 'node:util';
import { Failure } from './failure';

/** A switch takes no value, `one` takes one, and `many` may be repeated. */
type Flags = Record<string, 'switch' | 'one' | 'many'>;

export type Arguments<Known extends Flags> = {
  positionals: string[];
  values: { [Name in keyof Known]?: { switch: true; one: string; many: string[] }[Known[Name]] };
};

/** Node's own strict mode would do these checks, but it speaks English. */
export function readArguments<const Known extends Flags>(args: string[], flags: Known): Arguments<Known> {
  const options = Object.fromEntries(
    Object.entries(flags).map(([name, kind]) => [
      name,
      { type: kind === 'switch' ? 'boolean' : 'string', multiple: kind === 'many' } as const,
    ]),
  );
  const { values, positionals, tokens } = parseArgs({ args, options, strict: false, tokens: true });
  const seen = new Set<string>();
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    const { name, rawName, value, inlineValue } = token;
    const kind = Object.hasOwn(flags, name) ? flags[name] : undefined;
    if (!kind) throw usageError(`Die Option ${rawName} gibt es nicht.`);
    if (kind === 'switch' && value !== undefined) throw usageError(`${rawName} nimmt keinen Wert an.`);
    if (kind !== 'switch' && (!value || (!inlineValue && value.startsWith('--'))))
      throw usageError(`Nach ${rawName} fehlt der Wert.`);
    if (kind === 'one' && seen.has(name)) throw usageError(`${rawName} darf nur einmal angegeben werden.`);
    seen.add(name);
  }
  return { values: values as Arguments<Known>['values'], positionals };
}

export function usageError(message: string): Failure {
  return new Failure(2, `${message} Hilfe: poststelle --help`);
}
